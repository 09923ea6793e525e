// Node's half of test/support/page.js: it lets an element test call Playwright on the page that it runs in.

/** @typedef {import('playwright-core').Page} Page */
/** @typedef {{ name: string, args?: unknown[] }} Step A property to read, or a method to call. */

const ACTION_TIMEOUT = 30_000;

/**
 * Follows steps such as `getByRole(…)`, `first()`, `click()` from the page.
 * @param {Page} page
 * @param {Step[]} steps
 * @returns {unknown}
 */
function follow(page, steps) {
  /** @type {unknown} */
  let target = page;
  for (const { name, args } of steps) {
    const member = Reflect.get(Object(target), name);
    target = args ? member.apply(target, revive(page, args)) : member;
  }
  return target;
}

/**
 * Turns back into locators those that were passed as arguments, and bytes into buffers.
 * @param {Page} page
 * @param {unknown} value
 * @returns {unknown}
 */
function revive(page, value) {
  if (value instanceof Uint8Array) return Buffer.from(value);
  if (Array.isArray(value)) return value.map((item) => revive(page, item));
  if (!value || typeof value !== 'object' || value instanceof RegExp) return value;
  if ('steps' in value) return follow(page, /** @type {Step[]} */ (value.steps));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, revive(page, item)]));
}

/**
 * Opens a page for @web/test-runner, with the functions that test/support/page.js calls.
 * @param {{ context: import('playwright-core').BrowserContext }} options
 */
export async function createBridgedPage({ context }) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  page.setDefaultTimeout(ACTION_TIMEOUT);

  /** @type {(steps: Step[]) => unknown} */
  const call = (steps) => follow(page, steps);
  /** @type {(steps: Step[], eventType: string) => Promise<unknown>} */
  const locate = (steps, eventType) =>
    /** @type {import('playwright-core').Locator} */ (follow(page, steps)).evaluateAll(
      (detail, type) => dispatchEvent(new CustomEvent(type, { detail })),
      eventType,
    );
  await page.exposeFunction('playwrightCall', call);
  await page.exposeFunction('playwrightLocate', locate);
  await page.exposeFunction('devtoolsSend', devtools.send.bind(devtools));
  return page;
}
