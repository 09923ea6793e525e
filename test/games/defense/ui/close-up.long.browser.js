import { expect } from 'chai';
import { button, frames, page } from '../../../support/index.js';
import { finishWave, mountDefense } from '../support.js';

const SIZE = { width: 390, height: 664 };

async function cellSize() {
  await frames();
  return Math.round((await page.locator('.cursor').boundingBox()).width);
}

describe('defense’s field on a phone', () => {
  it('is close for building and whole in battle, until the player chooses otherwise', async () => {
    const { tag } = await mountDefense(undefined, { size: SIZE, touch: true });
    expect(await cellSize()).to.equal(34);
    await button('Start wave 1').tap();
    const whole = await cellSize();
    expect(whole).to.be.below(28);
    finishWave(tag);
    expect(await cellSize()).to.equal(34);

    await button('Show the whole field').tap();
    expect(await cellSize()).to.equal(whole);
    await button('Start wave 2').tap();
    await button('Zoom in').tap();
    expect(await cellSize()).to.equal(34);
    finishWave(tag);
    expect(await cellSize()).to.equal(whole);
  });
});
