import { expect } from 'chai';
import { button, mount, page, press } from '../../../support/index.js';
import { advisedSteps, newQuest } from './support.js';

const SEEDS = [...'abcdefghijklmnopqrstuvwxyz'];

/** A fight with a goblin whose first two moves are light ones, if the seed has one. */
function calmGoblinFight(seed, hero) {
  const [game, ahead] = [newQuest(seed, hero), newQuest(seed, hero)];
  for (const each of [game, ahead]) each.dispatch({ type: 'fight' });
  ahead.dispatch({ type: 'act', action: 'light' });
  return [game, ahead].every((each) => each.snapshot().enemy.intent.criticalChance) ? game : undefined;
}

async function fightGoblin(hero) {
  const game = SEEDS.map((seed) => calmGoblinFight(seed, hero)).find(Boolean);
  const { tag } = await mount('mode="quest"');
  await tag.importGame(game.serialize());
  return tag;
}

describe('the words of a quest', () => {
  it('do not offer Heal at full health, by button or by key', async () => {
    const tag = await fightGoblin('knight');
    const heal = button(/^Heal No effect/);
    expect(await heal.getAttribute('aria-disabled')).to.equal('true');
    await heal.click({ force: true });
    await press('4');
    await page.locator('.note', { hasText: 'You are not hurt.' }).waitFor();
    expect(tag.snapshot.round).to.equal(0);
  });

  it('give both figures for Defend, and show no spent Invisibility or guard', async () => {
    await fightGoblin('assassin');
    await button(/^Defend Take 15 or 30/).waitFor();
    const badges = () =>
      page.locator('.status-card .mark').evaluateAll((all) => all.map(({ title }) => title));
    await button(/^Invisibility/).click();
    expect(await badges()).to.eql(['Next hit is doubled']);
    await button(/^Defend/).click();
    expect(await badges()).to.eql(['Next hit is doubled']);
  });

  it('tell a key just won from one that the next monster lacks, and caption a save', async () => {
    const { save } = ['keys', 'a', 'b']
      .flatMap((seed) => advisedSteps(seed, 'knight'))
      .find(
        ({ snapshot: { lastRound, keys, enemy } }) =>
          lastRound?.result && !lastRound.key && keys.length === 1 && keys.includes(enemy.kind),
      );
    const { tag } = await mount('mode="quest"');
    await tag.importGame(save);
    await page.locator('.log', { hasText: /falls\. A \w+ waits, with no key: travel on\./ }).waitFor();
    await button('Save').click();
    await button('Load').click();
    expect(await page.locator('.entry .caption').first().innerText()).to.match(
      /^Knight · Normal · Keys 1\/3 · \w+$/,
    );
  });
});
