import { expect } from 'chai';
import { weaponOf } from '../../../../src/games/defense/rules/preview.ts';
import { page } from '../../../support/index.js';
import { advisedUntil, mountDefense, order, shown } from '../support.js';

describe('defense’s battle screen', () => {
  it('warns that a boss at the castle ends the game, before its wave and while it is on the field', async () => {
    const { tag } = await mountDefense();
    expect(await page.locator('.boss').count()).to.equal(0);
    const ogreIsNext = ({ phase, nextWave }) =>
      phase === 'building' && nextWave.enemies.some(({ kind }) => kind === 'ogre');
    await tag.importGame(advisedUntil(3, ogreIsNext));
    await shown('.boss', /Next wave · Ogre King.*reaches the castle, you lose/s);
    await tag.dispatch({ type: 'startWave' });
    while (!tag.snapshot.enemies.some(({ kind }) => kind === 'ogre')) tag.step(20);
    await shown('.boss:has(.meter)', 'reaches the castle, you lose');
  });

  it('dims walls and gates during a battle on hard, and says why', async () => {
    const { tag } = await mountDefense('autostart paused mission="2" difficulty="hard"');
    await page.locator('[data-order=build-gate][aria-disabled=false]').waitFor();
    await tag.dispatch({ type: 'startWave' });
    await shown('[data-order=build-gate][aria-disabled=true]', 'Not during a battle');
    await page.locator('[data-order=build-archery][aria-disabled=false]').waitFor();
  });

  it('describes weapons by their gain, and not as a recruit', async () => {
    const { tag } = await mountDefense();
    const { now, next } = weaponOf(tag.snapshot, 'archer');
    await order('arm-archer').hover();
    await shown('.caption', new RegExp(`Weapons: Archer.*recruits nobody.*${now}→${next}`, 's'));
  });
});
