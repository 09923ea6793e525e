import { page } from './page.js';
import { stampPresses } from './press-timing.js';
import { frames } from './time.js';

stampPresses();

/**
 * Two clicks or taps, 120 ms apart, on the middle of a locator or on a point `{ x, y }`. The screen has time to
 * change between them, and `between` may wait for more.
 */
export async function doublePress(target, { touch = false, between = () => frames() } = {}) {
  const box = target.locatorSteps ? await target.boundingBox() : { ...target, width: 0, height: 0 };
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const press = () => (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  await press();
  await between();
  globalThis.pressGap = 120;
  await press().finally(() => delete globalThis.pressGap);
  await frames();
}

/** Presses keys in haste: each comes 120 ms after the key before it, and the screen has time to change between them. */
export async function mash(...keys) {
  globalThis.pressGap = 120;
  try {
    for (const key of keys) {
      await page.keyboard.press(key);
      await frames();
    }
  } finally {
    delete globalThis.pressGap;
  }
}
