import { expect } from 'chai';
import { quote } from '../../../../src/games/defense/rules/preview.ts';
import { button, frames, page, passTime } from '../../../support/index.js';
import { PHONE, SMALLEST_SIDEWAYS } from '../../../support/sizes.js';
import { cellsOf, clickCell, finishWave, mountDefense, order, shown } from '../support.js';
import { beginFirstMission, followFirstLessons, followGuide } from './guide-support.js';

/** The affordable free cell that sees most of the enemy's route. */
function bestTowerCell(snapshot) {
  const coverage = ({ x, y }) =>
    snapshot.routes[0].filter((step) => Math.hypot(step.x - x, step.y - y) < 2.6).length;
  return cellsOf(snapshot, '.')
    .filter((cell) => !quote(snapshot, { type: 'build', kind: 'archery', ...cell }).refusal)
    .sort((a, b) => coverage(b) - coverage(a))[0];
}

/** Taps what the guide points at: the marked cell once a tool is in hand or no button is ringed, or else the ring. */
async function tapWhatIsShown() {
  const ring = await page.locator('.guide').getAttribute('data-ring');
  const [control] = await page.locator(ring).filter({ visible: true }).elements();
  const [spot] = await page.locator('.spot').elements();
  const target = !control || control.ariaPressed === 'true' ? spot : control;
  // The player waits for gold, or for the wave to end.
  if (!target || target.ariaDisabled === 'true') return;
  const { x, y, width, height } = target.getBoundingClientRect();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}

describe('defense’s first mission', () => {
  for (const size of [PHONE, SMALLEST_SIDEWAYS])
    it(`is taught to the end on the running clock, by taps at ${size.width} × ${size.height}`, async () => {
      const { tag } = await mountDefense('', { size, touch: true });
      await button('Play').tap();
      await button('To battle').tap();
      await page.locator('.spot').waitFor();
      for (let taps = 0; await page.locator('.guide').count(); taps++) {
        expect(taps, await page.locator('.guide').innerText()).to.be.below(400);
        await tapWhatIsShown();
        await passTime(500);
        await frames();
      }
      const { outcome, towers, heroes, buildings } = tag.snapshot;
      expect(outcome).to.equal(null);
      expect([towers[0].levels.damage, heroes.length, buildings.length]).to.eql([1, 1, 2]);
    });

  it('asks for the next wave if the last one ended before a power was tried', async () => {
    const { tag } = await mountDefense('');
    await beginFirstMission();
    await followFirstLessons();
    finishWave(tag);
    await shown('.guide', 'Start the next wave');
    await button('Start wave 2').click();
    await shown('.guide', 'power and aim it');
  });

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
