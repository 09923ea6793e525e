/** Asks the browser not to erase the site's storage of its own accord. It may refuse, which changes nothing here. */
export async function askToPersist(): Promise<void> {
  // Firefox would put the question to the player, and only its name tells: its permission reads as Chromium's does.
  if (navigator.userAgent.includes('Gecko/')) return;
  try {
    await navigator.storage.persist();
  } catch {
    // An insecure or sandboxed page may not ask.
  }
}
