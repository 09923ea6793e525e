// For element tests and whole-page tests alike.

/** The element that has the focus, however deep in shadow roots. */
export const focused = (page) => page.locator(':focus:not(:has(:focus))');

/** Waits until the focus is on a visible element that matches the selector and is not inert. */
export const focusReaches = (page, selector) =>
  focused(page).and(page.locator(selector)).and(page.locator(':not([inert], [inert] *)')).waitFor();
