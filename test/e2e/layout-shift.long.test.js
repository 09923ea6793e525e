import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { useBrowser } from './support.js';

const { openServed } = useBrowser();

const ruleIn = (page) => /```css\n(:where\(dukes-of-the-realm[^`]*)```/.exec(readFileSync(page, 'utf8'))[1];
const RULE = `<style>${ruleIn('docs/embedding.md')}</style>`;
const DEFERRED = '<script defer src="dist/dukes-of-the-realm.js"></script>';
const STAND_IN = '<script src="dist/dukes-of-the-realm.lazy.js"></script>';
const SCREENS = { wide: { width: 1280, height: 900 }, phone: { width: 360, height: 740 } };

const TAG = '<dukes-of-the-realm><p slot="title">Our game</p></dukes-of-the-realm>';
const styled = (css) => `<style>dukes-of-the-realm { ${css} }</style>${TAG}`;
const PAGES = {
  'no CSS': TAG,
  'a height': styled('height: 500px'),
  'an aspect ratio': styled('aspect-ratio: 2'),
  'a flex row': `<div style="display: flex">${TAG}<aside>Beside</aside></div>`,
};
const COMPOSED = `<dukes-of-the-realm id="war" layout="custom" autostart paused>
    <dukes-toolbar></dukes-toolbar><dukes-standings></dukes-standings><dukes-map></dukes-map>
  </dukes-of-the-realm>
  <div style="display: flex"><dukes-castle-panel for="war"></dukes-castle-panel><aside>Beside</aside></div>
  <dukes-attack-dialog for="war"></dukes-attack-dialog>
  <dukes-map for="war" style="aspect-ratio: 3"></dukes-map>`;

function watchShifts() {
  window.shifts = [];
  new PerformanceObserver((list) => window.shifts.push(...list.getEntries())).observe({
    type: 'layout-shift',
  });
}

/** Lets frames be painted, then gives the box of each of the page's elements. */
const paintedBoxes = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll('dukes-of-the-realm, dukes-map, aside, footer')].map((element) =>
      JSON.stringify(element.getBoundingClientRect()),
    );
  });

/** Holds every script back until the page has been painted without it, and measures what then moves. */
async function arrival(head, body, viewport) {
  const files = {
    '/page.html': `<!doctype html><meta name="viewport" content="width=device-width">${head}<p>Above</p>${body}<footer>Below</footer>`,
  };
  const { page, url, errors } = await openServed('', { files, viewport, init: watchShifts });
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const held = head.includes('defer') ? '**/*.js' : '**/dukes-of-the-realm.js';
  await page.route(held, (route) => released.then(() => route.continue()));
  await page.goto(`${url}page.html`, { waitUntil: 'commit' });
  await page.locator('footer').waitFor();
  const before = await paintedBoxes(page);
  const childShown = await page.getByText('Our game').isVisible();
  release();
  await page.evaluate(async () => {
    await customElements.whenDefined('dukes-of-the-realm');
    await document.querySelector('dukes-of-the-realm').ready;
  });
  const after = await paintedBoxes(page);
  const shift = await page.evaluate(() => window.shifts.reduce((sum, { value }) => sum + value, 0));
  assert.deepEqual(errors, []);
  return { before, after, shift, childShown };
}

async function assertStill(...setup) {
  const { before, after, shift, childShown } = await arrival(...setup);
  assert.deepEqual({ boxes: after, shift, childShown }, { boxes: before, shift: 0, childShown: false });
}

test('the README gives the same rule as the manual', () => {
  assert.equal(ruleIn('README.md'), ruleIn('docs/embedding.md'));
});

test('without the rule, a deferred script does shift the page', async () => {
  assert.ok((await arrival(DEFERRED, TAG, SCREENS.wide)).shift > 0);
});

for (const [screen, viewport] of Object.entries(SCREENS)) {
  for (const [sizing, body] of Object.entries(PAGES)) {
    test(`${screen}, with ${sizing}: nothing moves under the stand-in`, () =>
      assertStill(STAND_IN, body, viewport));
    test(`${screen}, with ${sizing}: nothing moves under the manual’s rule`, () =>
      assertStill(RULE + DEFERRED, body, viewport));
  }
  test(`${screen}: nothing moves under the rule and a deferred stand-in`, () =>
    assertStill(RULE + STAND_IN.replace('<script', '<script defer'), TAG, viewport));
  test(`${screen}: the stand-in holds the boxes of the public elements`, () =>
    assertStill(STAND_IN, COMPOSED, viewport));
}
