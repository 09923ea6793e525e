import { expect } from 'chai';
import { button, fakeTime, frames, mount, mountHtml, page, stub, until } from '../../../../support/index.js';
import { THREE_CASTLES } from '../../../../support/scenarios.js';
import { begin, landPainted, map, withCastle } from '../support.js';

const groundCanvas = () => map.locator('canvas').first().element();

/** How much of a canvas's middle row is painted, from 0 to 1. */
function coverOf(canvas) {
  const { data } = canvas.getContext('2d').getImageData(0, canvas.height >> 1, canvas.width, 1);
  return new Uint32Array(data.buffer).filter(Boolean).length / canvas.width;
}

/** Counts the paintings that are begun from now on, on screen or off it. */
function countPaintings() {
  const paintings = { count: 0 };
  const { clearRect } = CanvasRenderingContext2D.prototype;
  stub(CanvasRenderingContext2D.prototype, 'clearRect', function (...given) {
    paintings.count++;
    clearRect.apply(this, given);
  });
  return paintings;
}

/** Makes each reading of the clock a second later than the last, so that a slice has time for one step only. */
function slowDown() {
  let now = performance.now();
  stub(performance, 'now', () => (now += 1000));
}

describe('the land', () => {
  for (const [change, make] of Object.entries({
    zoom: () => button('Zoom in').click(),
    'zoom, from close up': () => button('Zoom out').click(),
    size: (tag) => (tag.style.width = '700px'),
    theme: (tag) => (tag.theme = 'dark'),
  })) {
    it(`stays on show while it is painted in slices for a new ${change}`, async () => {
      const tag = await begin();
      await landPainted();
      if (change.endsWith('close up')) await button('Zoom in').click().then(landPainted);
      const ground = await groundCanvas();
      const before = ground.toDataURL();
      const covers = [];
      const watch = setInterval(() => ground.matches('.stale') && covers.push(coverOf(ground)));
      slowDown();
      await make(tag);
      await until(() => covers.length && !ground.matches('.stale'));
      clearInterval(watch);
      expect(covers.length).to.be.above(5);
      expect(Math.min(...covers)).to.be.above(0.95);
      expect(ground.toDataURL() === before).to.equal(false);
    });
  }

  it('takes a captor’s colour', async () => {
    const tag = await begin(withCastle(THREE_CASTLES, 0, { troops: { knight: 50 } }));
    await landPainted();
    const ground = await groundCanvas();
    const before = ground.toDataURL();
    await tag.dispatch({ type: 'send', from: 0, to: 2, troops: { knight: 3 } });
    tag.step(tag.snapshot.armies[0].lastArrival);
    await landPainted();
    expect([tag.snapshot.castles[2].owner, tag.snapshot.armies]).to.eql([0, []]);
    expect(ground.toDataURL() === before).to.equal(false);
  });

  for (const [what, html] of Object.entries({
    'a tag': '<dukes-of-the-realm class="away" autostart paused></dukes-of-the-realm>',
    'a bound map whose tag is in view': `<dukes-of-the-realm id="tag" layout="custom" autostart></dukes-of-the-realm>
      <dukes-standings for="tag"></dukes-standings><dukes-map class="away" for="tag"></dukes-map>`,
  })) {
    it(`is not painted in ${what} until it is seen, though its castles can be reached`, async () => {
      const paintings = countPaintings();
      const { container } = await mountHtml(`<style>.away { margin-top: 3000px }</style>${html}`);
      await page.locator('[data-castle][aria-label][tabindex="0"]').waitFor();
      await frames(10);
      expect(paintings.count).to.equal(0);
      container.querySelector('.away').scrollIntoView();
      await landPainted();
      expect(coverOf(await groundCanvas())).to.be.above(0.95);
    });
  }
});

describe('the title screen', () => {
  for (const mode of ['conquest', 'dukedom', 'quest', 'defense']) {
    it(`of ${mode} has its card a frame before its picture`, async () => {
      fakeTime();
      await mount(`mode="${mode}"`);
      await button('Play').waitFor();
      const stage = await page.locator('.stage').element();
      expect(stage.childElementCount).to.equal(0);
      await frames(1);
      await until(() => stage.childElementCount);
    });
  }
});
