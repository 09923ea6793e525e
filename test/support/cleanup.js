// Importing this gives each test of a file a clean page, and fails a test that leaves an error behind.
import { devtools, page } from './page.js';
import { restoreTime, until } from './time.js';

const DESKTOP = { width: 1280, height: 800 };

const RUNNER_QUERY = location.search;

const cleanups = [];
let testCount = 0;

/** What the page has reported in this test. A test that expects an error takes it out of `errors`. */
export const logged = { errors: [], warnings: [] };

// The runner sends unhandled rejections here too, and Mocha itself fails a test for an uncaught exception.
console.error = (...parts) => logged.errors.push(parts.map((part) => part?.stack ?? part).join(' '));
console.warn = (...parts) => logged.warnings.push(parts.join(' '));

/** Runs `undo` when the test ends, the latest first. */
export const onCleanup = (undo) => void cleanups.push(undo);

/** Replaces a property until the test ends. */
export function stub(owner, name, value) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  onCleanup(() => (original ? Object.defineProperty(owner, name, original) : delete owner[name]));
}

export async function setViewport(size) {
  if (innerWidth === size.width && innerHeight === size.height) return;
  await page.setViewportSize(size);
  await until(() => innerWidth === size.width && innerHeight === size.height);
}

/** Playwright's `emulateMedia`, until the test ends. */
export async function emulateMedia(features) {
  onCleanup(() => page.emulateMedia(Object.fromEntries(Object.keys(features).map((name) => [name, null]))));
  await page.emulateMedia(features);
}

/** Undoes what DevTools did to the window. Playwright sends a size only if it differs from the last that it sent. */
async function restoreViewport() {
  await page.setViewportSize({ width: DESKTOP.width + 1, height: DESKTOP.height });
  await page.setViewportSize(DESKTOP);
}

/** Gives the window another pixel density, and perhaps another size, until the test ends. */
export async function emulatePixelRatio(
  deviceScaleFactor,
  size = { width: innerWidth, height: innerHeight },
) {
  onCleanup(() => devtools('Emulation.clearDeviceMetricsOverride').then(restoreViewport));
  await devtools('Emulation.setDeviceMetricsOverride', { ...size, deviceScaleFactor, mobile: false });
}

async function restoreMouse() {
  await devtools('Emulation.setTouchEmulationEnabled', { enabled: false });
  // Headless Chromium now believes that it has no pointer at all. Such a screenshot makes it read its settings again.
  const clip = { x: 0, y: 0, width: 1, height: 1, scale: 1 };
  await devtools('Page.captureScreenshot', { captureBeyondViewport: true, clip });
  await restoreViewport();
}

/** Makes the device one with a touch screen and no mouse, until the test ends. */
export async function emulateTouch() {
  onCleanup(restoreMouse);
  await devtools('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
}

const settled = (request, success = 'onsuccess') =>
  new Promise((resolve, reject) => {
    request[success] = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Empties the databases instead of deleting them, since localforage keeps its connections open. */
async function clearStorage() {
  // A tag that has left the page may still be saving.
  await until(async () => !(await navigator.locks.query()).held.length);
  for (const { name } of await indexedDB.databases()) {
    const database = await settled(indexedDB.open(name));
    for (const store of database.objectStoreNames) {
      const transaction = database.transaction(store, 'readwrite');
      transaction.objectStore(store).clear();
      await settled(transaction, 'oncomplete');
    }
    database.close();
  }
  localStorage.clear();
  sessionStorage.clear();
}

beforeEach(async () => {
  // A tag's default storage key is its page's path, so no late write of one test can reach the next.
  history.replaceState(null, '', `/test-${++testCount}${RUNNER_QUERY}`);
  document.documentElement.lang = 'en';
  await setViewport(DESKTOP);
});

afterEach(async function () {
  for (const undo of cleanups.splice(0).reverse()) await undo();
  restoreTime();
  scrollTo(0, 0);
  await page.mouse.move(0, 0);
  await clearStorage();
  logged.warnings.length = 0;
  const errors = logged.errors.splice(0);
  // Throwing here would make Mocha give up on the rest of the file.
  if (errors.length) this.test.error(new Error(`The page reported:\n${errors.join('\n')}`));
});
