import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createGame, restoreGame } from '../../../../src/engine.ts';
import { createRater } from '../../../../src/games/quest/rules/advisor.ts';
import { freshDuel } from '../../../../src/games/quest/rules/combat.ts';
import { numbersFor } from '../../../../src/games/quest/rules/numbers.ts';
import { act, duel, follow, give, KEYS, seeds } from './support.js';

const numbers = numbersFor('normal');
const sample = (name) =>
  readFileSync(new URL(`../../../engine/samples/quest-${name}.json`, import.meta.url), 'utf8').trim();
const threat = (options) => duel(options).snapshot().enemy.threat;

test("each key adds 10 points to a monster's chance of a heavy blow, and none to the Dragon's", () => {
  for (const held of [0, 1, 2, 3])
    for (const enemy of KEYS) {
      const { heavyChance, curse } = threat({ enemy, keys: KEYS.slice(0, held) });
      assert.deepEqual([heavyChance, curse], [numbers.enemies[enemy].heavyChance + 10 * held, 10 * held]);
    }
  const { heavyChance, curse } = threat({ enemy: 'dragon', keys: KEYS });
  assert.deepEqual([heavyChance, curse], [numbers.enemies.dragon.heavyChance, null]);
});

test('heavy moves come as often as the snapshot says', () => {
  for (const [start, count] of [
    [{ keys: ['goblin', 'vampire'] }, 600],
    [{ calm: numbers.enemies.skeleton.patience }, 20],
    [{ enemy: 'dragon', calm: 0 }, 20],
  ]) {
    const heavy = seeds(count).filter(
      (seed) => act(duel({ seed, ...start }), 'light').enemy.intent.move !== 'light',
    );
    const share = (100 * heavy.length) / count;
    assert.ok(Math.abs(share - threat(start).heavyChance) < 5, `${share}`);
  }
});

test('the advisor hunts the hardest hitter first', () => {
  const game = createGame('quest', { seed: 'hunt', difficulty: 'easy' });
  const { record } = follow(game, ({ castleOpen }) => castleOpen);
  const hunted = record.map(({ enemy }) => enemy).filter((enemy, index, all) => enemy !== all[index - 1]);
  assert.deepEqual(
    hunted,
    KEYS.toSorted((a, b) => numbers.enemies[b].heavy - numbers.enemies[a].heavy),
  );
});

test('the advisor solves a fight anew once a key has changed its odds', () => {
  const match = { numbers, hero: 'knight', enemy: 'goblin', keys: [] };
  const view = { ...match, duel: { ...freshDuel(match), calm: 1 } };
  const rate = createRater();
  const [uncursed] = rate(view);
  view.keys.push('vampire');
  assert.deepEqual(rate(view), createRater()(view));
  assert.ok(rate(view)[0].worth < uncursed.worth);
});

test('the frozen save with a curse and a counter opens, and plays both', () => {
  const game = restoreGame(sample('curse-1'));
  assert.equal(game.serialize(), sample('curse-1'));
  assert.deepEqual(game.snapshot().enemy.threat, { light: 40, heavy: 90, heavyChance: 25, curse: 10 });
  const { hero, enemy } = act(game, 'defend');
  assert.deepEqual([hero.hp, enemy.hp], [135, 50]);
});

test('a save without them gains neither, and its advisor takes the keys in any order', () => {
  const game = restoreGame(sample('1'));
  assert.equal(game.serialize(), sample('1'));
  assert.deepEqual(game.snapshot().enemy.threat, { light: 10, heavy: 70, heavyChance: 35, curse: null });
  for (let view = game.snapshot(); !view.castleOpen; view = give(game, game.suggest())) {
    assert.equal(view.actions[2].damage, 0);
    if (view.phase === 'exploring')
      assert.equal(game.suggest().type, view.missingKeys.includes(view.enemy.kind) ? 'fight' : 'move');
  }
});

test('a whole frozen quest without them replays to its recorded end', () => {
  const replay = restoreGame(sample('whole-replay-1'));
  replay.tape.seek(Infinity);
  const { outcome, hero, totals } = replay.snapshot();
  assert.deepEqual(
    [outcome, hero.hp, totals.rounds, totals.dealt, totals.taken],
    ['won', 20, 106, 2735, 1860],
  );
});
