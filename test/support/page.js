// Playwright's `page`, for a test that runs inside that page. Each call is carried out in Node, by
// src/tools/test/page-bridge.mjs, so keys and clicks are real and locators see through shadow roots.
import { until } from './time.js';

const LOCATOR_BUILDERS = /^(locator|frameLocator|getBy\w+|filter|first|last|nth|and|or)$/;

/** A locator that is an argument, or in an options object, travels as its steps. */
function serialize(value) {
  if (value?.locatorSteps) return { locatorSteps: value.locatorSteps };
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, serialize(item)]));
}

async function call(steps) {
  // Made before the wait, so that its stack leads to the test.
  const failure = new Error();
  try {
    return await window.playwrightCall(steps);
  } catch (error) {
    failure.message = error.message;
    throw failure;
  }
}

/** An object whose `local` members run here, and whose other methods run on Playwright's object at `steps`. */
function remote(steps, local = {}) {
  const method =
    (name) =>
    (...args) => {
      const next = [...steps, { name, args: args.map(serialize) }];
      return LOCATOR_BUILDERS.test(name) ? locator(next) : call(next);
    };
  // Without a `then`, it can be returned from an async function.
  return new Proxy(local, {
    get: (_, name) => (name in local || name === 'then' ? local[name] : method(name)),
  });
}

function locator(steps) {
  const self = remote(steps, {
    locatorSteps: steps,
    /** The elements that match now. */
    async elements() {
      const type = `located-${crypto.randomUUID()}`;
      const located = new Promise((resolve) => addEventListener(type, resolve, { once: true }));
      await window.playwrightLocate(steps, type);
      return (await located).detail;
    },
    /** The one element that matches, once there is one. */
    async element() {
      await self.waitFor({ state: 'attached' });
      return (await self.elements())[0];
    },
    all: async () => Array.from({ length: await self.count() }, (_, index) => self.nth(index)),
    evaluate: async (read, argument) => read(await self.element(), argument),
    evaluateAll: async (read, argument) => read(await self.elements(), argument),
    /** Clicks, and gives the `name` and `text` of the file that is then downloaded. */
    download: () => window.playwrightDownload(steps),
    /** Clicks, and chooses a file with this text in the dialog that then opens. */
    chooseFile: (text) => window.playwrightChooseFile(steps, text),
    async tap() {
      await self.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await self.boundingBox();
      await touchscreen.tap(x + width / 2, y + height / 2);
    },
  });
  return self;
}

/** Sends a command of the Chrome DevTools Protocol. */
export const devtools = (command, parameters) => window.devtoolsSend(command, parameters);

const touch = (type, points) =>
  devtools('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ id, ...point })) });

/** Real fingers, each a point `{ x, y }` in the window. */
const touchscreen = {
  start: (...points) => touch('touchStart', points),
  move: (...points) => touch('touchMove', points),
  end: () => touch('touchEnd', []),
  async tap(x, y) {
    await touchscreen.start({ x, y });
    await touchscreen.end();
  },
};

export const page = remote([], {
  keyboard: remote([{ name: 'keyboard' }]),
  mouse: remote([{ name: 'mouse' }]),
  touchscreen,
  // These two let a helper serve whole-page tests as well. An element test has no need of them.
  evaluate: async (read, argument) => read(argument),
  waitForFunction: (holds, argument) => until(() => holds(argument), holds),
});

/** The button with exactly this name, or with one that matches a pattern. */
export const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' });

/** Presses keys one after another, by Playwright's names: `press('Enter', 'Shift+Tab', 'Numpad1')`. */
export async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}
