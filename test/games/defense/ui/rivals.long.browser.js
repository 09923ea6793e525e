import { expect } from 'chai';
import { violations } from '../../../support/axe.js';
import { button, frames, page, press } from '../../../support/index.js';
import { SMALLEST, WIDE } from '../../../support/sizes.js';
import { clickCell, mountDefense, order, shown } from '../support.js';

async function mountMatch(attributes, size, options) {
  const { tag } = await mountDefense(attributes, { size, realTime: true });
  await tag.newGame({ mission: 'endless', players: 2, ...options });
  await frames();
  return tag;
}

async function orderAsOther(tag, command) {
  expect(await tag.dispatch({ ...command, seat: 1 })).to.eql({ ok: true });
}

/** Both seats call wave after wave, and buy nothing more. */
async function playToTheEnd(tag) {
  while (tag.snapshot.status !== 'over') {
    if (tag.snapshot.phase === 'building')
      for (const seat of [0, 1]) await tag.dispatch({ type: 'startWave', seat });
    tag.step(200);
  }
}

/** The buttons that are smaller than a finger, or reach beyond the window. */
async function misfitButtons() {
  const buttons = await page.locator('.duellists button, .raid button, .waiting').elements();
  return buttons
    .filter((each) => {
      const { width, height, left, right, bottom } = each.getBoundingClientRect();
      return Math.min(width, height) < 44 || left < 0 || right > innerWidth || bottom > innerHeight;
    })
    .map((each) => each.textContent);
}

describe('defense for several seats', () => {
  it('shows a duellist the price and the gain, sends by key, warns of attacks and says who won', async () => {
    const tag = await mountMatch('autostart paused', SMALLEST, { duel: true });
    await shown('.duellists', 'Rival');
    const before = tag.snapshot;
    const { gold, income } = before.numbers.raiders.goblin;
    await page.locator('.cursor').press('s');
    await page.locator('dukes-rival-field canvas').first().waitFor();
    await button(`Send Goblin ×5, ${5 * income} more gold after every wave, ${5 * gold} gold`).waitFor();
    expect(await misfitButtons()).to.eql([]);
    expect(await violations(page)).to.eql([]);
    await press('1');
    expect(tag.snapshot.sent).to.eql({ goblin: 5 });
    expect(tag.snapshot.gold).to.equal(before.gold - 5 * gold);
    expect(tag.snapshot.income.gold).to.equal(before.income.gold + 5 * income);
    await press('6');
    await shown('.refusal', 'later wave');
    await press('t');
    await page.locator('dukes-rival-field').waitFor({ state: 'detached' });

    await orderAsOther(tag, { type: 'send', kind: 'goblin', count: 30 });
    await shown('.note', 'Rival attacks you in wave 1: Goblin ×30');
    await button(/^Goblin ×50/).waitFor();
    await order('startWave-').click();
    await button('Waiting for Rival').waitFor();
    await playToTheEnd(tag);
    await shown('.dialog', 'Rival won the duel in wave 1.');
    expect(await violations(page)).to.eql([]);
  });

  it('shows allies who owns a building and who is ready, and keeps their end out of the campaign', async () => {
    const tag = await mountMatch('autostart paused', SMALLEST);
    await orderAsOther(tag, { type: 'build', kind: 'archery', x: 8, y: 3 });
    await orderAsOther(tag, { type: 'startWave' });
    await shown('.allies .nameplate:has(.tick)', 'Ally');
    await clickCell({ x: 8, y: 3 });
    await shown('.owner', 'Ally');
    const counts = ['.owner-mark', '.ally-flag', '.inspector'].map((selector) =>
      page.locator(selector).count(),
    );
    expect(await Promise.all(counts)).to.eql([1, 1, 0]);
    expect(await violations(page)).to.eql([]);
    await playToTheEnd(tag);
    await shown('.dialog', 'beaten together');
    expect(await page.locator('.dialog').innerText()).not.to.match(/campaign|best|Defeat/i);
    expect(Object.keys(localStorage).filter((key) => key.includes('campaign'))).to.eql([]);
  });

  it('shows the spectator of a duel each seat’s field, and neither purse', async () => {
    await mountMatch('spectate autostart paused', WIDE, { duel: true });
    await shown('.duellists', 'Player 2');
    const fields = await page.locator('dukes-battlefield').elements();
    expect(fields.map(({ snapshot }) => snapshot.seat)).to.eql([0, 1]);
    const [left, right] = fields.map((field) => field.getBoundingClientRect());
    expect(Math.min(left.width, right.width)).to.be.above(0);
    expect(left.right).to.be.at.most(right.left);
    expect(await page.locator('.status .gold').isVisible()).to.equal(false);
  });
});
