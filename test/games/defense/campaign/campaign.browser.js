import { expect } from 'chai';
import { violations } from '../../../support/axe.js';
import { focusReaches } from '../../../support/focus.js';
import { button, page, press, remount, until } from '../../../support/index.js';
import { SMALLEST } from '../../../support/sizes.js';
import { mountDefense, shown } from '../support.js';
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
    while (!tag.snapshot.outcome) {
      await tag.dispatch({ type: 'startWave' });
      tag.step(2000);
    }
    await shown('.defense-summary', 'fell in wave');
    expect(await epilogue.count()).to.equal(0);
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
