import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, restoreGame } from '../../../../src/engine.ts';
import { blow, fight } from '../../../../src/games/conquest/rules/combat.ts';
import { RULE_SETS } from '../../../../src/games/conquest/rules/numbers.ts';
import { price } from '../../../../src/games/conquest/rules/production.ts';
import { might } from '../../../../src/games/conquest/rules/troops.ts';
import { castle, order, send, troops } from './support.js';

const { original, siege } = RULE_SETS;
const keep = (level, garrison = troops(0, 1)) => ({ level, troops: garrison, wounds: troops(), queue: [] });
const siegeOf = (west, east) =>
  createGame('conquest', {
    rules: 'siege',
    dukes: ['human', 'human'],
    castles: [
      { x: 10, y: 50, door: 'east', owner: 0, ...west },
      { x: 50, y: 50, door: 'west', owner: 1, ...east },
    ],
  });

test('under the original rules, levels and spearmen change neither training nor blows', () => {
  assert.deepEqual(price(original, keep(9), 'knight'), { cost: 500, duration: 20 });
  assert.equal(blow(original, troops(3, 2, 1), keep(9, troops(5))), 23);
});

test('each level after the first speeds training', () => {
  const turns = (level) => price({ ...original, drill: 25 }, keep(level), 'catapult').duration;
  assert.deepEqual([1, 2, 4, 5].map(turns), [50, 40, 29, 25]);
});

test('a troop queued behind a level trains at that level’s speed, until the level is cancelled', () => {
  const game = siegeOf({ gold: 5000 });
  order(game, { type: 'upgrade', castle: 0 });
  order(game, { type: 'train', castle: 0, troop: 'knight' });
  assert.ok(castle(game, 0).queue[1].duration < siege.troops.knight.turns);
  assert.deepEqual(restoreGame(game.serialize()).snapshot(), game.snapshot());
  order(game, { type: 'cancel', castle: 0 });
  assert.equal(castle(game, 0).queue[0].duration, siege.troops.knight.turns);
});

test('walls blunt spearmen and knights, by level', () => {
  const dealt = (level) => blow({ ...original, walls: 20 }, troops(10, 10), keep(level));
  assert.deepEqual([1, 5, 10].map(dealt), [50, 30, 20]);
});

test('the army that takes a low castle fails at a high one', () => {
  const ownerAfter = (level) => {
    const game = siegeOf({ troops: troops(0, 6) }, { level, troops: troops(0, 5) });
    send(game, 0, 1, troops(0, 6));
    game.step(20);
    return castle(game, 1).owner;
  };
  assert.deepEqual([1, 40].map(ownerAfter), [0, 1]);
});

test('catapults ignore walls and pikes', () => {
  assert.equal(blow(siege, troops(0, 0, 3), keep(50, troops(9))), might(siege, troops(0, 0, 3), 'damage'));
});

test('spearmen hold against knights, and only against knights', () => {
  const numbers = { ...original, pikes: 60 };
  assert.deepEqual(fight(numbers, troops(0, 1), keep(1, troops(5))).garrison.troops, troops(3));
  assert.equal(blow(numbers, troops(0, 1), keep(1)), 5);
  assert.equal(blow(numbers, troops(4), keep(1, troops(5))), 4);
});
