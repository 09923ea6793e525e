import { expect } from 'chai';
import { startGame } from '../../../../src/engine/play.ts';
import { questRules } from '../../../../src/games/quest/rules/index.ts';
import { inspector } from '../../../support/fit.js';
import { button, emulateMedia, mount, page, press } from '../../../support/index.js';

export const GAME = 'mode="quest" seed="a"';

const KEYS = { fight: 1, move: 2, castle: 3, knight: 1, light: 1, heavy: 2, defend: 3, heal: 4, special: 5 };

const FIT = {
  scene: 'dukes-quest',
  parts: 'button, .chooser, .facts, .status-card, .status-card p, .side-panel, .log',
  across: 2,
  shown: true,
};

export const newQuest = (seed, hero) => startGame(questRules, { seed, hero, difficulty: 'normal' });

/** The advisor's quest: each order, with the snapshot and the save that it leads to. */
export function advisedSteps(seed, hero) {
  const game = newQuest(seed, null);
  const steps = [];
  for (let order = { type: 'choose', hero }; order; order = game.suggest()) {
    game.dispatch(order);
    steps.push({ order, snapshot: game.snapshot(), save: game.serialize() });
  }
  return steps;
}

/** The first of a few quests that the advisor wins. */
export function victory(hero) {
  for (const seed of 'abcdefgh') {
    const steps = advisedSteps(seed, hero);
    if (steps.at(-1).snapshot.outcome === 'won') return { seed, steps };
  }
  throw new Error(`The advisor wins none of these quests as the ${hero}.`);
}

/** Gives each order by its key or, in the Castle, by a tap. It pauses on the fake `clock` after each fight. */
export async function playSteps(tag, clock, steps) {
  for (const { order, snapshot } of steps) {
    const key = KEYS[order.hero ?? order.action ?? order.type];
    if (order.to) await button(new RegExp(`^${order.to}$`, 'i')).tap();
    else if (snapshot.location === 'castle') await page.locator(`[aria-keyshortcuts="${key}"]`).tap();
    else await press(String(key));
    if (!snapshot.lastRound?.result) continue;
    expect(tag.snapshot).to.eql(snapshot);
    clock.tick(1000);
  }
}

export async function expectVictory({ tag, heard }) {
  await page.getByRole('heading', { name: 'Victory' }).waitFor();
  expect(tag.snapshot.enemy).to.include({ kind: 'dragon', hp: 0 });
  expect(tag.snapshot.keys).to.have.length(3);
  expect(heard('gameover').map(({ outcome }) => outcome)).to.eql(['won']);
}

/** The steps of a victory at which the screen is fullest. */
function fullestSteps(hero) {
  const steps = victory(hero).steps.slice(0, -1);
  const blows = ({ snapshot: { phase, lastRound } }) => (phase === 'combat' && lastRound?.blows.length) || 0;
  return [
    steps.find(({ snapshot }) => snapshot.lastRound?.key),
    steps.find(({ snapshot }) => snapshot.enemy.intent?.move === 'breath'),
    steps.find(({ snapshot }) => snapshot.enemy.intent?.criticalChance),
    steps.find(({ snapshot }) => snapshot.actions[2].damage),
    steps.find(({ snapshot: { enemy } }) => enemy.marks.includes('risen')),
    steps.find(({ snapshot }) => snapshot.castleOpen),
    steps.find(({ snapshot }) => snapshot.actions.some(({ fatal }) => fatal)),
    steps.find(({ snapshot: { lastRound, enemy } }) => lastRound?.key === enemy.kind),
    steps.toSorted((a, b) => blows(b) - blows(a))[0],
  ].filter(Boolean);
}

/**
 * Opens the chooser and each hero's fullest screens. Lists what does not fit in each language, and what axe finds
 * in the chooser and, with `audit`, in the first hero's first two screens.
 */
export async function screenFaults(size, { languages, heroes, audit }) {
  await emulateMedia({ reducedMotion: 'reduce' });
  const { tag } = await mount(GAME, { size });
  const { faults, inspect } = inspector(page, languages, FIT);
  await tag.newGame();
  await inspect(true);
  for (const hero of heroes) {
    for (const [index, { save }] of fullestSteps(hero).entries()) {
      await tag.importGame(save);
      await inspect(audit && hero === heroes[0] && index < 2);
    }
  }
  return faults;
}
