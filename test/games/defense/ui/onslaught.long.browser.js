import { expect } from 'chai';
import { gateLine } from '../../../../src/games/defense/npc/gates.ts';
import { LANGUAGES } from '../../../../src/runtime/language.ts';
import { inspector } from '../../../support/fit.js';
import { frames, page, passTime } from '../../../support/index.js';
import { SMALLEST, SMALLEST_SIDEWAYS } from '../../../support/sizes.js';
import { finishWave, mountDefense, shown } from '../support.js';

const open = (difficulty, options) =>
  mountDefense(`autostart paused mission="3" difficulty="${difficulty}"`, options);

async function expectNoWarning() {
  await frames();
  expect(await page.locator('.onslaught').count()).to.equal(0);
}

async function startWave(tag) {
  await tag.dispatch({ type: 'startWave' });
  tag.step(60);
}

async function lose(tag) {
  while (!tag.snapshot.outcome) {
    await startWave(tag);
    finishWave(tag);
  }
  await passTime(2000);
  await page.locator('.defense-summary .waves').waitFor();
}

describe('defense’s onslaught', () => {
  it('is warned of until the way is shut', async () => {
    const { tag } = await open('hard');
    await shown('.onslaught', 'Shut their way');
    for (const { x, y } of gateLine(tag.snapshot)) {
      await frames();
      await shown('.onslaught', 'Shut their way');
      await tag.dispatch({ type: 'build', kind: 'wall', x, y });
    }
    expect(tag.snapshot.buildings.length).to.be.above(1);
    await expectNoWarning();
    await tag.dispatch({ type: 'undo' });
    await shown('.onslaught', 'Shut their way');
  });

  it('has its wards explained in the first wave only, and is warned of again after a breach', async () => {
    const { tag } = await open('hard');
    await startWave(tag);
    await shown('.onslaught', 'Soldiers break them');
    finishWave(tag);
    expect(tag.snapshot.castle.hp).to.be.below(tag.snapshot.castle.maxHp);
    await shown('.onslaught', 'Shut their way');
    await startWave(tag);
    await expectNoWarning();
  });

  it('is not spoken of on normal', async () => {
    const { tag } = await open('normal');
    await expectNoWarning();
    await lose(tag);
    expect(await page.locator('.defense-summary .lesson').count()).to.equal(0);
  });

  for (const size of [SMALLEST, SMALLEST_SIDEWAYS])
    it(`has warnings, and a lesson after a defeat, that fit ${size.width} × ${size.height}`, async () => {
      const { tag } = await open('hard', { size });
      const parts = '.onslaught, dukes-ending .card, dukes-ending button, .defense-summary';
      const { faults, inspect } = inspector(page, LANGUAGES, { scene: 'dukes-shell', parts });
      await inspect(false);
      await startWave(tag);
      await inspect(false);
      await lose(tag);
      await page.locator('.defense-summary .lesson').waitFor();
      await inspect(false);
      expect(faults).to.eql([]);
    });
});
