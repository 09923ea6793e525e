// For element tests and whole-page tests alike.

/** Gathers in `window.spoken` each line that the tag's log gains from now on. */
export const listen = (page) =>
  page.getByRole('log').evaluate((log) => {
    const spoken = (window.spoken = []);
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes)
        for (const node of addedNodes) if (node.localName) spoken.push(node.textContent);
    }).observe(log, { childList: true });
  });
