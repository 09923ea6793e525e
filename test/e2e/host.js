import assert from 'node:assert/strict';

export const TAG = 'dukes-of-the-realm';
export const TALL = '<div style="height: 3000px"></div>';

/** Lets the browser draw some frames, which delivers its observers' news too. */
export const frames = (page, count = 4) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(window.unspiedFrame ?? requestAnimationFrame);
  }, count);

export const castle = (page, id, tag = '#tag') => page.locator(`${tag} [data-castle="${id}"]`);

/** A digest of all that the map's canvases show. It runs in the page, so that a test can wait on it. */
export function installPicture() {
  window.picture = (tag = window.tag) =>
    [...tag.shadowRoot.querySelectorAll('dukes-map canvas')]
      .map((canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data)
      .map((data) => new Uint32Array(data.buffer).reduce((sum, pixel) => (sum * 31 + pixel) | 0, 0))
      .join();
}

/** Counts, in `work`, each timer, frame and canvas painting that the page asks for. */
export function spyOnWork() {
  window.work = 0;
  window.unspiedFrame = requestAnimationFrame.bind(window);
  const spy = (owner, name) => {
    const real = owner[name];
    owner[name] = function (...given) {
      window.work++;
      return real.apply(this, given);
    };
  };
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame', 'requestIdleCallback'])
    spy(window, name);
  for (const name of ['clearRect', 'putImageData', 'drawImage'])
    spy(CanvasRenderingContext2D.prototype, name);
}

/** Asserts that the tag, once its last passing effects have ended, does nothing for 20 frames. */
export async function assertIdle(page) {
  await frames(page);
  const endless = await page.evaluate(() =>
    tag.shadowRoot.getAnimations().some(({ effect }) => effect.getComputedTiming().endTime === Infinity),
  );
  assert.equal(endless, false);
  await page.evaluate(() => tag.shadowRoot.getAnimations().forEach((animation) => animation.finish()));
  await frames(page);
  const state = () => page.evaluate(() => [work, tag.snapshot?.turn, tag.shadowRoot.getAnimations().length]);
  const [work, turn] = await state();
  await frames(page, 20);
  assert.deepEqual(await state(), [work, turn, 0]);
}

/** One page for several tests, opened by the first that asks for it. */
export function shared(open) {
  let visit;
  return () => (visit ??= open());
}
