/* global box, burst, gone, inner */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertIdle, castle, frames, shared, spyOnWork, TAG, TALL } from './host.js';
import { SCRIPT, useBrowser } from './support.js';
import { button, embed, heard, whenReady } from './tag.js';

const { openServed } = useBrowser();
const app = shared(() =>
  whenReady(
    openServed(
      `<div id="box">${embed('preset="skirmish" seed="a"')}</div>
      <iframe id="inner" width="700" height="520" srcdoc="<body>"></iframe>${TALL}
      <script>window.tag = document.getElementById('tag')</script>`,
      { init: spyOnWork, viewport: { width: 800, height: 600 } },
    ),
  ),
);
const advances = async (page) =>
  page.waitForFunction(
    (turn) => tag.running && tag.snapshot.turn > turn,
    await page.evaluate(() => tag.snapshot.turn),
  );
const hideTab = (hidden) => {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
};

test('the title screen and a paused game run no timer and draw no frame', async () => {
  const { page } = await app();
  await assertIdle(page);
  await button(page, 'Play').click();
  await advances(page);
  await page.evaluate(() => (tag.pause(), tag.save()));
  await assertIdle(page);
  await page.evaluate(() => tag.resume());
});

for (const [how, away] of Object.entries({
  'scrolled away': (gone) => scrollTo(0, gone ? 2000 : 0),
  'in a hidden tab': hideTab,
  'under `display: none`': (gone) => void (box.hidden = gone),
  'under `visibility: hidden`': (gone) => void (box.style.visibility = gone ? 'hidden' : ''),
  removed: (gone) => (gone ? tag.remove() : box.append(tag)),
})) {
  test(`${how}, a game rests without counting as paused, and comes back with no burst`, async () => {
    const { page } = await app();
    await page.evaluate(away, true);
    await page.waitForFunction(() => !tag.running);
    await page.evaluate(() => tag.save());
    await assertIdle(page);
    assert.equal(await page.evaluate(() => tag.paused), false);
    await page.evaluate(() => {
      // An hour goes by, and the turns of the first frame that plays any are counted.
      const now = performance.now.bind(performance);
      performance.now = () => now() + 3_600_000;
      const { turn } = tag.snapshot;
      window.burst = new Promise((resolve) =>
        tag.addEventListener('dukes-turn', () => queueMicrotask(() => resolve(tag.snapshot.turn - turn)), {
          once: true,
        }),
      );
    });
    await page.evaluate(away, false);
    assert.ok((await page.evaluate(() => burst)) <= 2);
    await castle(page, 0).waitFor();
  });
}

test('a tag that is moved, even into a frame and back, keeps its game, looks and controls', async () => {
  const { page, errors } = await app();
  for (const framed of [false, true, false]) {
    await page.evaluate((inside) => {
      (inside ? inner.contentDocument.body : document.body).prepend(tag);
      tag.selectedCastle = null;
      tag.scrollIntoView();
    }, framed);
    const home = framed ? page.frames()[1] : page;
    await advances(page);
    await castle(home, 0).click();
    assert.equal(await page.evaluate(() => tag.selectedCastle), 0);
    await button(home, 'Menu').click();
    assert.equal(await home.getByRole('dialog').evaluate((card) => card.offsetWidth), 300);
    await page.keyboard.press('Escape');
    const fits = (canvas) => canvas.width === canvas.clientWidth;
    await frames(page);
    assert.ok(await home.locator('dukes-map canvas').first().evaluate(fits));
  }
  assert.deepEqual(
    [(await heard(page, 'start')).length, (await heard(page, 'ready')).length, errors],
    [1, 1, []],
  );
});

test('a clone has the same attributes and a game of its own', async () => {
  const { page } = await app();
  const facts = await page.evaluate(async () => {
    tag.pause();
    const clone = Object.assign(tag.cloneNode(true), { id: 'clone', autostart: true });
    box.append(clone);
    await clone.ready;
    clone.remove();
    return [clone.seed, clone.snapshot.turn, tag.snapshot.turn > 0];
  });
  assert.deepEqual(facts, ['a', 0, true]);
});

test('a removed tag is collected, whether it had played or had only just been inserted', async () => {
  const { page, errors } = await app();
  await page.evaluate(async (name) => {
    window.gone = [];
    for (const plays of [false, true]) {
      const guest = Object.assign(document.createElement(name), { autostart: true, id: `guest-${plays}` });
      document.body.prepend(guest);
      if (!plays) guest.remove();
      await guest.ready;
      guest.step(5);
      await new Promise(requestAnimationFrame);
      await guest.save();
      guest.remove();
      gone.push(new WeakRef(guest));
    }
  }, TAG);
  let left = 2;
  for (let tries = 30; left && tries--;) {
    await frames(page);
    await page.requestGC();
    left = await page.evaluate(() => gone.filter((guest) => guest.deref()).length);
  }
  assert.deepEqual([left, errors], [0, []]);
});

test('properties set before the script has come are taken up', async () => {
  const { page, errors } = await whenReady(
    openServed(`<${TAG} id="tag"></${TAG}><script>
      Object.assign(tag, { npcs: 5, autostart: true, paused: true, selectedCastle: null });
      tag.messages = { 'toolbar.menu': 'Options' };
    </script>${SCRIPT}`),
  );
  await button(page, 'Options').waitFor();
  await castle(page, 0).click();
  const facts = await page.evaluate(() => [tag.snapshot.dukes.length, tag.running, tag.selectedCastle]);
  assert.deepEqual([facts, errors], [[6, false, 0], []]);
});
