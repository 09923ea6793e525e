import { expect } from 'chai';
import { restoreGame } from '../../src/engine.ts';
import { button, mount, page } from '../support/index.js';
import { overwriteStored, storedTexts } from './defense/campaign/support.js';

const CAMPAIGN = await (await fetch('/test/games/defense/campaign/campaign-1.json')).text();

/** Follows the advisor to the end, and gives the text of the game's own part of the last screen. */
async function playOut(tag, summary) {
  while (!tag.snapshot.outcome) {
    const order = restoreGame(tag.exportGame()).suggest();
    if (order) await tag.dispatch(order);
    if (tag.snapshot.phase === 'battle') tag.step(100);
  }
  return page.locator(summary).textContent();
}

describe('a scenario', () => {
  it('of dukedom offers no attack on the King, and tells of its goal met or its time run out', async () => {
    const { tag } = await mount('mode="dukedom" seed="a"');
    await tag.newGame({ goal: { type: 'survive', turns: 1 } });
    await page.locator('.group.war button').first().waitFor({ state: 'attached' });
    expect(await page.locator('.group.war button').count()).to.equal(tag.snapshot.rivals.length);
    expect(await playOut(tag, 'dukes-dukedom-chronicle')).to.include('had done all that was asked');
    await tag.newGame({ goal: { type: 'reach', land: 9000 }, deadline: 1 });
    expect(await playOut(tag, 'dukes-dukedom-chronicle')).to.include('With year 1 the time ran out');
  });

  it('of quest tells that its time ran out, before any fight has ended', async () => {
    const { tag } = await mount('mode="quest" seed="a"');
    await tag.newGame({ hero: 'knight', deadline: 2 });
    const text = await playOut(tag, 'dukes-quest-chronicle');
    expect(text).to.include('The last turn has passed').and.not.include('Health left');
  });

  it('of defense neither takes from the campaign nor adds to it', async () => {
    const { tag } = await mount('mode="defense" seed="a" paused');
    await button('Play').click();
    await page.locator('dukes-campaign').waitFor();
    await overwriteStored({ matching: 'campaign","slot', text: CAMPAIGN });
    await tag.newGame({ mission: 1 });
    expect(tag.snapshot.brought.tech).not.to.be.empty;
    const campaigns = async () => (await storedTexts()).filter((text) => text?.includes('realm-campaign'));
    const before = await campaigns();

    await tag.newGame({ mission: 1, deadline: 50 });
    expect(tag.snapshot.brought.tech).to.be.empty;
    expect(await playOut(tag, '.defense-summary')).to.include('Time ran out in wave 1.');
    for (const mission of [9, 'endless']) {
      await tag.newGame({ mission, title: 'Siege', deadline: 600 });
      expect(await playOut(tag, '.defense-summary')).not.to.match(/outside your campaign|XP|Best/);
      expect(await page.locator('.note').count()).to.equal(0);
    }
    await tag.newGame({ mission: 1 });
    expect(await campaigns()).to.deep.equal(before);
  });
});
