import { expect } from 'chai';
import {
  button,
  emulateMedia,
  emulatePixelRatio,
  frames,
  mountHtml,
  onCleanup,
  page,
  setViewport,
  until,
} from '../support/index.js';
import { DUEL } from '../support/scenarios.js';
import { SMALLEST } from '../support/sizes.js';
import { castle } from './support.js';

/** A page's style sheet, and the size that the game then has in a window of 1000×700. */
const SIZES = [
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
];

const INTRUSIVE_CSS = `* { font: italic 40px/3 monospace !important; color: red !important;
  position: static !important; letter-spacing: 9px !important; text-transform: uppercase !important;
  white-space: pre !important; text-align: right !important; text-indent: 3em !important;
  cursor: wait !important; --width: 9px; --size: 9px; --ink: red }
  button, canvas, svg { display: none !important }`;

describe('on a page with its own styles', () => {
  let tag, box, shell, sheet;

  beforeEach(async () => {
    await setViewport({ width: 1000, height: 700 });
    const mounted = await mountHtml(`<style>body { margin: 0 }</style><style id="sheet"></style>
      <div id="box"><dukes-of-the-realm id="tag" paused></dukes-of-the-realm></div>`);
    // The harness's own wrapper must not take part in the layout.
    mounted.container.style.display = 'contents';
    tag = mounted.tag;
    box = tag.parentElement;
    sheet = document.getElementById('sheet');
    shell = await page.locator('dukes-shell').element();
    await tag.newGame(DUEL);
  });

  it('is no higher than a sideways phone, unless the page says so', async () => {
    await setViewport({ width: 844, height: 340 });
    expect(tag.offsetHeight).to.equal(340);
  });

  async function applyCss(css) {
    sheet.textContent = css;
    await frames(3);
  }
  const size = () => [shell.offsetWidth, shell.offsetHeight];
  const canvases = () => page.locator('dukes-map canvas').elements();

  for (const [css, expected] of SIZES) {
    it(`the game is ${expected.join('×')} under \`${css}\``, async () => {
      await applyCss(css);
      expect(size()).to.eql(expected);
    });
  }

  it('the page’s CSS, direction and custom properties change nothing inside the tag', async () => {
    await button('Load').click();
    await page.getByLabel(/name/i).first().waitFor();
    const looks = async () =>
      (await page.locator('dukes-shell').locator('button, h2, canvas, .card').elements()).map((element) => {
        const { font, color, textTransform, cursor } = getComputedStyle(element);
        const { offsetLeft, offsetTop, offsetWidth } = element;
        return { offsetLeft, offsetTop, offsetWidth, font, color, textTransform, cursor };
      });
    const before = await looks();
    onCleanup(() => (document.dir = ''));
    document.dir = 'rtl';
    await applyCss(INTRUSIVE_CSS);
    expect(await looks()).to.eql(before);
  });

  it('a click just beside a castle picks it under transforms and zoom', async () => {
    for (const css of ['scale: 0.6 0.8', 'rotate: 160deg; scale: 0.6', 'zoom: 0.7', 'zoom: 1.1']) {
      await applyCss(`#box { ${css} }`);
      for (const id of [1, 0]) {
        const { x, y, width, height } = await castle(id).boundingBox();
        // With the button out of the way, the map has to work out where the click fell.
        (await castle(id).element()).style.pointerEvents = 'none';
        await page.mouse.click(x + width / 2, y + height / 2 - 4);
        expect(tag.selectedCastle, css).to.equal(id);
        tag.selectedCastle = null;
        await frames();
      }
    }
  });

  it('theme properties changed on an ancestor reach the canvas of a paused game', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    await frames(3);
    const digestOf = (canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).reduce((sum, pixel) => (sum * 31 + pixel) | 0, 0);
    };
    const picture = async () => (await canvases()).map(digestOf).join();
    const theme = { 'map-ground': 'teal', 'player-color': 'lime', 'npc-1-color': 'cyan', font: 'monospace' };
    for (const [name, value] of Object.entries(theme)) {
      const before = await picture();
      box.style.setProperty(`--dukes-${name}`, value);
      await until(async () => (await picture()) !== before, name);
    }
  });

  it('the public parts can be styled', async () => {
    await applyCss('#tag::part(toolbar), #tag::part(map), #tag::part(panel) { order: 7 }');
    tag.selectedCastle = 0;
    for (const part of ['toolbar', 'map', 'panel']) {
      const element = await page.locator(`[part~=${part}]`).first().element();
      expect(getComputedStyle(element).order, part).to.equal('7');
    }
  });

  it('the full-screen button fills the screen, and the game runs there', async () => {
    await applyCss('#tag { width: 600px; height: 480px }');
    await button(/full.?screen/i).click();
    await until(() => shell.offsetWidth === innerWidth);
    onCleanup(() => document.exitFullscreen());
    box.style.marginTop = '3000px';
    tag.resume();
    await frames(4);
    expect(tag.running).to.equal(true);
  });

  it('the picture follows the size and the pixel density, and all controls fit 320×480', async () => {
    const [canvas] = await canvases();
    const sharpAt = (density) =>
      until(() => Math.abs(canvas.width - canvas.clientWidth * density) <= density);
    await setViewport(SMALLEST);
    await frames(4);
    await sharpAt(1);
    expect(size()).to.eql([320, 480]);
    for (const control of await page.locator('dukes-toolbar button:visible, [data-castle]').elements()) {
      const { left, top, right, bottom } = control.getBoundingClientRect();
      expect(left >= 0 && top >= 0 && right <= 320 && bottom <= 480, control.ariaLabel).to.equal(true);
    }
    await applyCss('#tag { width: 320px; height: 480px }');
    await emulatePixelRatio(2, { width: 400, height: 500 });
    await sharpAt(2);
  });
});
