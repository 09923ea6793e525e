import { expect } from 'chai';
import { violations } from '../../../support/axe.js';
import { doublePress } from '../../../support/double-press.js';
import { focusReaches } from '../../../support/focus.js';
import { button, page, passTime, press, remount, until } from '../../../support/index.js';
import { SMALLEST } from '../../../support/sizes.js';
import { cellsOf, mountDefense, shown } from '../support.js';
import { overwriteStored, saveNearEnd, storedTexts } from './support.js';

const FROZEN = await (await fetch('/test/games/defense/campaign/campaign-1.json')).text();

const open = (attributes = '', options) => mountDefense(attributes, { size: SMALLEST, ...options });
const revisit = (mounted) => remount(mounted, 'mode="defense" seed="a"', { size: SMALLEST });

async function sitesWon() {
  await page.locator('.site.next').waitFor();
  return page.locator('.site.won').count();
}

async function winByAdvice(tag) {
  await tag.importGame(saveNearEnd(tag.exportGame()));
  tag.step(20);
}

async function lose(tag) {
  while (!tag.snapshot.outcome) {
    await tag.dispatch({ type: 'startWave' });
    tag.step(2000);
  }
}

/** Opens the map of a campaign that was stored as `text`, and gives the new tag. */
async function withCampaign(mounted, text = FROZEN) {
  await page.locator('dukes-title .primary').click();
  await page.locator('dukes-campaign').waitFor();
  await overwriteStored({ matching: 'campaign","slot', text });
  const later = await revisit(mounted);
  await page.locator('dukes-title .primary').click();
  return later;
}

describe('defense’s campaign', () => {
  it('is advanced by neither a spectated victory nor a mission out of turn', async () => {
    const { tag } = await open('spectate autostart paused');
    tag.step(30_000);
    expect(tag.snapshot.ending).to.equal('victory');
    await Object.assign(tag, { spectate: false, mission: 2, difficulty: 'easy' }).newGame();
    await shown('.note', 'This battle will not count');
    expect(tag.snapshot.bonus.wallHp).to.be.above(0);
    await winByAdvice(tag);
    expect(tag.snapshot.ending).to.equal('victory');
    await page.getByText('Fought outside your campaign').waitFor();
    tag.mission = null;
    await button('Campaign map').click();
    expect(await sitesWon()).to.equal(0);
  });

  it('tells the epilogue after the last victory, and not after a defeat', async () => {
    const { tag } = await open('autostart paused mission="9" difficulty="easy"');
    const epilogue = page.locator('.defense-summary', { hasText: 'The crater is cold' });
    await winByAdvice(tag);
    await epilogue.waitFor();
    await tag.newGame();
    await lose(tag);
    await shown('.defense-summary', 'fell in wave');
    expect(await epilogue.count()).to.equal(0);
  });

  it('shows master as hard, which it is played as', async () => {
    const { tag } = await open('difficulty="master"');
    await page.locator('dukes-title .primary').click();
    await shown('.difficulties [aria-pressed=true]', 'Hard');
    await shown('.onslaught', 'Enemies charge');
    await button('To battle').click();
    await until(() => tag.snapshot?.difficulty === 'hard');
  });

  it('is reported and set aside if it is from a newer release', async () => {
    const newer = FROZEN.replace('"version":1', '"version":2');
    await withCampaign(await open(), newer);
    await page.getByRole('alert').getByText('from a newer release').waitFor();
    expect(await storedTexts()).to.include(newer);
  });

  it('has no effect on the daily game, which is endless', async () => {
    async function dailyState({ tag }) {
      await button('Daily game').click();
      await until(() => tag.snapshot?.mission === 'endless');
      return { ...JSON.parse(tag.exportGame()).state, seed: null, random: null };
    }
    const first = await open();
    const withoutCampaign = await dailyState(first);
    const later = await withCampaign(await revisit(first), FROZEN.replace('320', '9000'));
    await button('Title screen').click();
    expect(await dailyState(later)).to.eql(withoutCampaign);
  });

  it('takes its best score from endless, and not from the daily game', async () => {
    const { tag } = await open();
    await button('Daily game').click();
    await until(() => tag.snapshot?.mission === 'endless');
    await lose(tag);
    expect(tag.snapshot.score).to.be.above(0);
    await shown('.defense-summary', 'fell in wave');
    expect(await page.getByText('Best:').count()).to.equal(0);
    await tag.newGame({ mission: 'endless' });
    await lose(tag);
    await shown('.defense-summary', `Best: ${tag.snapshot.score}`);
  });

  it('does not call a side quest done after a defeat', async () => {
    const { tag } = await open('autostart paused difficulty="hard"');
    for (const cell of cellsOf(tag.snapshot, 'f').slice(0, 2))
      await tag.dispatch({ type: 'build', kind: 'farm', ...cell });
    await lose(tag);
    expect([tag.snapshot.outcome, tag.snapshot.quest.state]).to.eql(['lost', 'met']);
    await shown('.defense-summary', 'Side quest needs a victory to count');
  });

  it('asks before a technology is learnt, and takes no double press for an answer', async () => {
    await withCampaign(await open());
    await button(/^Technology/).click();
    const bastions = page.locator('[data-tech=bastions]');
    await doublePress(bastions);
    await shown('[data-tech=bastions]', 'Press again');
    await press('Escape');
    await shown('[data-tech=bastions]', 'Castle’s health');
    await bastions.click();
    expect(await storedTexts()).to.include(FROZEN);
    await bastions.click();
    await shown('[data-tech=bastions]', 'Learnt');
  });

  it('offers to resume an unfinished mission, or to begin it again', async () => {
    const { tag } = await open('autostart paused');
    await tag.dispatch({ type: 'startWave' });
    tag.step(50);
    const left = tag.exportGame();
    async function chooseOnMap(name) {
      await passTime(1100);
      await button('Menu').click();
      await until(async () => (await storedTexts()).includes(left));
      await button('Campaign map').click();
      await page.locator('.site[data-mission="1"]').click();
      await button(name).click();
      await page.locator('dukes-defense').waitFor();
    }
    await chooseOnMap(/^Resume at wave 1/);
    expect([tag.exportGame(), tag.paused]).to.eql([left, true]);
    await chooseOnMap('Begin again');
    expect(tag.snapshot.wave).to.equal(0);
  });

  it('opens the story of a site that has been reached, and of no other', async () => {
    await withCampaign(await open());
    await page.locator('.site[data-mission="6"]').click();
    await page.locator('.note').waitFor();
    expect(await page.getByRole('dialog').count()).to.equal(0);
    await page.locator('.site[data-mission="2"]').press('Enter');
    await shown('[role=dialog] h2', '2. Two Fords');
    await press('Escape');
    await focusReaches(page, '.site[data-mission="2"]');
  });

  it('passes axe in the smallest box, and is begun anew by keys, once confirmed', async () => {
    await withCampaign(await open('', { realTime: true }));
    await focusReaches(page, '.map-actions .primary');
    expect(await violations(page)).to.eql([]);
    await press('Enter');
    await focusReaches(page, '.page .primary');
    expect(await violations(page)).to.eql([]);
    await press('Escape');
    await focusReaches(page, '.map-actions .primary');
    for (const tab of [/^Technology/, 'Heroes']) {
      await button(tab).press('Enter');
      expect(await violations(page)).to.eql([]);
    }
    await button('Begin the campaign anew').press('Enter');
    await button('Keep my campaign').press('Enter');
    expect(await storedTexts()).to.include(FROZEN);
    await button('Begin the campaign anew').press('Enter');
    await button('Erase it').press('Enter');
    await page.locator('.site.next[data-mission="1"]').waitFor();
  });
});
