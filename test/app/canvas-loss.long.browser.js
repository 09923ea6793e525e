import { expect } from 'chai';
import { frames, mount, page, stub, until } from '../support/index.js';

describe('canvases that the browser has emptied', () => {
  for (const mode of ['conquest', 'defense']) {
    it(`are painted again in ${mode}, with new sprites`, async () => {
      const made = [];
      const { createElement } = document;
      stub(
        document,
        'createElement',
        (...given) => made[made.push(createElement.apply(document, given)) - 1],
      );
      await mount(`mode="${mode}" seed="a" autostart paused`, { size: { width: 480, height: 480 } });
      await frames();
      await page.locator('#tag canvas.stale').waitFor({ state: 'detached' });
      const layers = await page.locator('#tag canvas').elements();
      const pictures = () => layers.map((canvas) => canvas.toDataURL()).join();
      const before = pictures();

      for (const canvas of made.filter(({ localName }) => localName === 'canvas'))
        canvas.getContext('2d').reset();
      expect(pictures() === before).to.equal(false);
      for (const canvas of layers) canvas.dispatchEvent(new Event('contextrestored'));
      await until(() => pictures() === before);
    });
  }
});
