// A page that is left may be frozen in the back-forward cache. In WebKit, a transaction that it had open then blocks
// every other page of the site. So work with storage stops as the page is left, and begins again if it comes back.

/** Milliseconds after which storage that has not answered counts as failed. */
const PATIENCE = 10_000;

/** Gives `work` a signal that aborts if the page is left, or with a `TimeoutError` if the work takes too long. */
export async function interruptible<T>(
  work: (signal: AbortSignal) => Promise<T>,
  patience = PATIENCE,
): Promise<T> {
  const controller = new AbortController();
  const timeout = AbortSignal.timeout(patience);
  const interrupt = (): void => controller.abort(timeout.reason);
  timeout.onabort = interrupt;
  addEventListener('pagehide', interrupt);
  try {
    return await work(controller.signal);
  } finally {
    timeout.onabort = null;
    removeEventListener('pagehide', interrupt);
  }
}

/** Runs `task` unless the page is being left. If leaving makes it fail, it is run from its start on the page's return. */
export async function whileOnPage<T>(task: () => Promise<T>): Promise<T> {
  // This timeout counts only the time for which the page is active.
  await new Promise((resolve) => (AbortSignal.timeout(0).onabort = resolve));
  let left = false;
  const onLeave = (): void => void (left = true);
  addEventListener('pagehide', onLeave);
  try {
    return await task();
  } catch (error) {
    if (!left) throw error;
  } finally {
    removeEventListener('pagehide', onLeave);
  }
  return whileOnPage(task);
}
