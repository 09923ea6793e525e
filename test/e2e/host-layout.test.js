/* global box, picture, sheet */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { castle, frames, installPicture, shared } from './host.js';
import { useBrowser } from './support.js';
import { button, DUEL, embed, whenReady } from './tag.js';

const { openFile } = useBrowser();
const site = shared(async () => {
  const html = `<style>body { margin: 0 }</style><style id="sheet"></style><div id="box">${embed('paused')}</div>`;
  const visit = await whenReady(
    openFile(html, { init: installPicture, viewport: { width: 1000, height: 700 } }),
  );
  await visit.page.evaluate((duel) => tag.newGame(duel), DUEL);
  return visit.page;
});
async function styled(css) {
  const page = await site();
  await page.evaluate((text) => (sheet.textContent = text), css);
  await frames(page, 3);
  return page;
}
const size = (page) =>
  page.locator('dukes-shell').evaluate((shell) => [shell.offsetWidth, shell.offsetHeight]);
const sharp = (page, density) =>
  page.waitForFunction((wanted) => {
    const canvas = tag.shadowRoot.querySelector('dukes-map canvas');
    return Math.abs(canvas.width - canvas.clientWidth * wanted) <= wanted;
  }, density);

for (const [css, expected] of [
  ['', [1000, 616]],
  ['#tag { height: 500px }', [1000, 500]],
  ['#tag { display: block; height: 500px }', [1000, 500]],
  ['#tag { height: 100% }', [1000, 616]],
  ['#tag { max-height: 490px }', [1000, 490]],
  ['#tag { min-height: 690px }', [1000, 690]],
  ['#tag { aspect-ratio: 2 }', [1000, 500]],
  ['#tag { margin: 0 50px }', [900, 616]],
  ['#box { display: flex; height: 520px }', [1000, 520]],
  ['#box { display: flex; flex-direction: column; align-items: center }', [1000, 616]],
  ['#box { display: flex; flex-direction: column; min-height: 690px } #tag { flex: 1 }', [1000, 690]],
  ['#box { display: grid; grid-template: 500px / 1fr 1fr }', [500, 500]],
  ['#box { display: grid; place-items: center }', [1000, 616]],
  ['#box { float: left }', [960, 616]],
  ['body { display: flex; width: 320px }', [320, 616]],
  ['* { all: unset; display: revert }', [1000, 616]],
]) {
  test(`the game is ${expected.join('×')} under \`${css}\``, async () => {
    assert.deepEqual(await size(await styled(css)), expected);
  });
}

test("the page's CSS, direction and custom properties change nothing inside the tag", async () => {
  const page = await styled('');
  await button(page, 'Load').click();
  await page.getByLabel(/name/i).first().waitFor();
  const looks = () =>
    page.locator('dukes-shell').evaluate((shell) =>
      [...shell.querySelectorAll('button, h2, canvas, .card')].map((element) => {
        const { font, color, textTransform, cursor } = getComputedStyle(element);
        return [
          element.offsetLeft,
          element.offsetTop,
          element.offsetWidth,
          font,
          color,
          textTransform,
          cursor,
        ].join();
      }),
    );
  const before = await looks();
  await page.evaluate(() => (document.dir = 'rtl'));
  await styled(`* { font: italic 40px/3 monospace !important; color: red !important; position: static !important;
    letter-spacing: 9px !important; text-transform: uppercase !important; white-space: pre !important;
    text-align: right !important; text-indent: 3em !important; cursor: wait !important;
    --width: 9px; --size: 9px; --ink: red } button, canvas, svg { display: none !important }`);
  assert.deepEqual(await looks(), before);
  await page.evaluate(() => (document.dir = ''));
  await page.keyboard.press('Escape');
});

test('a click just beside a castle picks it under transforms and zoom', async () => {
  for (const css of ['scale: 0.6 0.8', 'rotate: 160deg; scale: 0.6', 'zoom: 0.7', 'zoom: 1.1']) {
    const page = await styled(`#box { ${css} } `);
    for (const id of [1, 0]) {
      const { x, y, width, height } = await castle(page, id).boundingBox();
      // With the button out of the way, the map has to work out where the click fell.
      await castle(page, id).evaluate((target) => (target.style.pointerEvents = 'none'));
      await page.mouse.click(x + width / 2, y + height / 2 - 4);
      assert.equal(await page.evaluate(() => tag.selectedCastle), id, css);
      await page.evaluate(() => (tag.selectedCastle = null));
      await frames(page, 2);
    }
  }
});

test('theme properties changed on an ancestor reach the canvas of a paused game', async () => {
  const page = await styled('');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const [name, value] of [
    ['map-ground', 'teal'],
    ['player-color', 'lime'],
    ['npc-1-color', 'cyan'],
    ['font', 'monospace'],
  ]) {
    const before = await page.evaluate(() => picture());
    await page.evaluate(([key, text]) => box.style.setProperty(`--dukes-${key}`, text), [name, value]);
    await page.waitForFunction((old) => picture() !== old, before);
  }
});

test('the public parts can be styled', async () => {
  const page = await styled('#tag::part(toolbar), #tag::part(map), #tag::part(panel) { order: 7 }');
  await page.evaluate(() => (tag.selectedCastle = 0));
  for (const part of ['toolbar', 'map', 'panel'])
    assert.equal(
      await page
        .locator(`[part~=${part}]`)
        .first()
        .evaluate((each) => getComputedStyle(each).order),
      '7',
    );
});

test('the full-screen button fills the screen, and the game runs there', async () => {
  const page = await styled('#tag { width: 600px; height: 480px }');
  await button(page, /full.?screen/i).click();
  await page.waitForFunction(() => tag.shadowRoot.querySelector('dukes-shell').offsetWidth === innerWidth);
  await page.evaluate(() => ((box.style.marginTop = '3000px'), tag.resume()));
  await frames(page);
  assert.equal(await page.evaluate(() => tag.running), true);
  await page.evaluate(() => ((box.style.marginTop = ''), tag.pause(), document.exitFullscreen()));
});

test('the picture follows the size and the pixel density, and all controls fit 320×480', async () => {
  const page = await styled('');
  await page.setViewportSize({ width: 320, height: 480 });
  await frames(page);
  await sharp(page, 1);
  assert.deepEqual(await size(page), [320, 480]);
  for (const control of await page.locator('dukes-toolbar button:visible, [data-castle]').all()) {
    const { x, y, width, height } = await control.boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= 320 && y + height <= 480);
  }
  await styled('#tag { width: 320px; height: 480px }');
  const screen = await page.context().newCDPSession(page);
  await screen.send('Emulation.setDeviceMetricsOverride', {
    width: 400,
    height: 500,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await sharp(page, 2);
});
