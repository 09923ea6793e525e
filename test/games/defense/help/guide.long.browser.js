import { expect } from 'chai';
import { quote } from '../../../../src/games/defense/rules/preview.ts';
import { button, page } from '../../../support/index.js';
import { cellsOf, clickCell, finishWave, mountDefense, order } from '../support.js';
import { beginFirstMission, followGuide } from './guide-support.js';

/** The affordable free cell that sees most of the enemy's route. */
function bestTowerCell(snapshot) {
  const coverage = ({ x, y }) =>
    snapshot.routes[0].filter((step) => Math.hypot(step.x - x, step.y - y) < 2.6).length;
  return cellsOf(snapshot, '.')
    .filter((cell) => !quote(snapshot, { type: 'build', kind: 'archery', ...cell }).refusal)
    .sort((a, b) => coverage(b) - coverage(a))[0];
}

describe('defense’s first mission', () => {
  it('is won by clicks alone after following the guide', async () => {
    const { tag } = await mountDefense('');
    await beginFirstMission();
    await followGuide(tag);
    while (!tag.snapshot.outcome) {
      for (let cell = bestTowerCell(tag.snapshot); cell; cell = bestTowerCell(tag.snapshot)) {
        await order('build-archery').click();
        await clickCell(cell);
      }
      await button(/^Start wave/).click();
      finishWave(tag);
    }
    expect(tag.snapshot.ending).to.equal('victory');
    expect(await page.locator('.guide').count()).to.equal(0);
  });
});
