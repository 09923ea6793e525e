import { expect } from 'chai';
import { playFrom } from '../../../../src/engine/play.ts';
import { createState } from '../../../../src/games/dukedom/rules/create.ts';
import { dukedomRules } from '../../../../src/games/dukedom/rules/index.ts';
import { emulateMedia, frames, mount, page } from '../../../support/index.js';

const estate = page.locator('dukes-estate');
const count = (selector) => estate.locator(selector).count();
const animations = () => estate.evaluate((element) => element.getAnimations({ subtree: true }));

async function mountEstate() {
  const { tag } = await mount('mode="dukedom" seed="hours" autostart');
  await estate.getByRole('img').waitFor();
  return tag;
}

describe('the picture of an estate', () => {
  it('clears more fields for more land, and says how much there is', async () => {
    const tag = await mountEstate();
    const before = await count('.sown');
    const state = createState({ seed: 'hours', difficulty: 'normal' });
    state.land = 900;
    state.history[0].land = 900;
    await tag.importGame(playFrom(dukedomRules, state).serialize());
    await estate.getByRole('img', { name: /^Your estate: 900 acres [^.]+\.$/ }).waitFor();
    expect(await count('.sown')).to.be.above(before);
  });

  it('shows graves and fewer cottages after a famine', async () => {
    const tag = await mountEstate();
    const roofs = await count('.tile, .thatch');
    expect(await count('.rise .stone')).to.equal(0);
    expect(await tag.dispatch({ type: 'plan', food: 600, plant: 100 })).to.eql({ ok: true });
    expect(await count('.rise .stone')).to.be.above(0);
    expect(await count('.tile, .thatch')).to.be.below(roofs);
  });

  it('moves once for each new year, and never under reduced motion', async () => {
    const tag = await mountEstate();
    const element = await estate.element();
    // Finishing an endless animation would throw.
    for (const animation of await animations()) animation.finish();
    tag.theme = 'dark';
    await frames();
    expect(await animations()).to.eql([]);
    await tag.dispatch({ type: 'plan', food: 1300, plant: 400 });
    await element.updateComplete;
    const started = element.getAnimations({ subtree: true });
    expect(started).not.to.eql([]);
    // Paused, they cannot end by themselves before the next check.
    for (const animation of started) animation.pause();
    await emulateMedia({ reducedMotion: 'reduce' });
    expect(await animations()).to.eql([]);
  });
});
