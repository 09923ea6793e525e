// Node's half of test/support/page.js: it lets an element test call Playwright on the page that it runs in.
import { text } from 'node:stream/consumers';

/** @typedef {import('playwright-core').Page} Page */
/** @typedef {import('playwright-core').Locator} Locator */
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
  if ('locatorSteps' in value) return follow(page, /** @type {Step[]} */ (value.locatorSteps));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, revive(page, item)]));
}

/**
 * The functions that test/support/page.js calls.
 * @param {Page} page
 */
function bridgeTo(page) {
  /** @param {Step[]} steps */
  const locatorAt = (steps) => /** @type {Locator} */ (follow(page, steps));
  return {
    /** @param {Step[]} steps */
    playwrightCall: (steps) => follow(page, steps),

    /**
     * Elements cannot be returned through Node, so they are handed over in an event.
     * @param {Step[]} steps
     * @param {string} eventType
     */
    playwrightLocate: (steps, eventType) =>
      locatorAt(steps).evaluateAll(
        (detail, type) => top?.dispatchEvent(new CustomEvent(type, { detail })),
        eventType,
      ),

    /** @param {Step[]} steps */
    async playwrightDownload(steps) {
      const [download] = await Promise.all([page.waitForEvent('download'), locatorAt(steps).click()]);
      return { name: download.suggestedFilename(), text: await text(await download.createReadStream()) };
    },

    /**
     * @param {Step[]} steps
     * @param {string} content
     */
    async playwrightChooseFile(steps, content) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), locatorAt(steps).click()]);
      await chooser.setFiles({
        name: 'file.json',
        mimeType: 'application/json',
        buffer: Buffer.from(content),
      });
    },
  };
}

/**
 * Opens a page for @web/test-runner.
 * @param {{ context: import('playwright-core').BrowserContext }} options
 */
export async function createBridgedPage({ context }) {
  const page = await context.newPage();
  page.setDefaultTimeout(ACTION_TIMEOUT);
  for (const [name, callback] of Object.entries(bridgeTo(page))) await page.exposeFunction(name, callback);
  const devtools = await context.newCDPSession(page);
  await page.exposeFunction('devtoolsSend', devtools.send.bind(devtools));
  return page;
}
