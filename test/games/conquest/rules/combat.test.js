import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../../../src/engine.ts';
import { attackRank, fight } from '../../../../src/games/conquest/rules/combat.ts';
import { RULE_SETS } from '../../../../src/games/conquest/rules/numbers.ts';
import { castle, duel, recordEvents, customGame, order, send, troops } from './support.js';

const result = (game, id = 1) => [castle(game, id).owner, castle(game, id).troops];

const CASES = [
  [
    'of 5 spearmen, three die killing a knight and two take its castle',
    troops(5),
    troops(0, 1),
    0,
    troops(2),
  ],
  ['two knights kill each other, and the owner keeps the castle', troops(0, 1), troops(0, 1), 1, troops()],
  ['a knight takes a castle from 2 spearmen', troops(0, 1), troops(2), 0, troops(0, 1)],
  ['11 spearmen hold against a catapult, with one left', troops(0, 0, 1), troops(11), 1, troops(1)],
  ['damage spills from spearmen to knights to catapults', troops(0, 1), troops(1, 1, 1), 1, troops(0, 0, 1)],
];
for (const [rule, attackers, garrison, owner, left] of CASES) {
  test(rule, () => {
    const game = duel({ troops: attackers }, { troops: garrison });
    send(game, 0, 1, attackers);
    game.step(40);
    assert.deepEqual(result(game), [owner, left]);
  });
}

/** Castles 0 and 2 are each 33 cells from castle 1. */
const pincer = (west, middle, east) =>
  customGame([
    { x: 10, y: 50, door: 'east', owner: 0, ...west },
    { x: 50, y: 50, owner: 1, ...middle },
    { x: 90, y: 50, door: 'west', ...east },
  ]);

test('5 spearmen from two castles reach a knight as one group, and all die', () => {
  const game = pincer({ troops: troops(3) }, { troops: troops(0, 1) }, { owner: 0, troops: troops(2) });
  send(game, 0, 1, troops(3));
  send(game, 2, 1, troops(2));
  game.step(18);
  assert.deepEqual([...result(game), game.snapshot().armies], [1, troops(), []]);
});

test('the owner’s arrivals join before that turn’s attack', () => {
  const game = pincer({ troops: troops(2) }, {}, { owner: 1, troops: troops(3) });
  const events = recordEvents(game);
  send(game, 0, 1, troops(2));
  send(game, 2, 1, troops(3));
  game.step(18);
  assert.deepEqual(result(game), [1, troops(1)]);
  assert.ok(events.every(({ type }) => type !== 'capture'));
});

test('a defender’s wounds last, and end when it leaves', () => {
  const game = duel({ troops: troops(3) }, { troops: troops(0, 2) });
  const strike = (count) => (send(game, 0, 1, troops(count)), game.step(18));
  strike(2);
  assert.deepEqual(castle(game, 1).wounds, troops(0, 2));
  send(game, 1, 2, troops(0, 1));
  assert.deepEqual(castle(game, 1).wounds, troops(0, 2));
  strike(1);
  assert.deepEqual([...result(game), castle(game, 1).wounds], [1, troops(), troops()]);
});

test('a taken castle keeps its gold, level and refund, and its new garrison is healed', () => {
  const game = duel({ troops: troops(0, 1) }, { level: 2, gold: 1000, troops: troops(2) });
  order(game, { type: 'train', seat: 1, castle: 1, troop: 'catapult' });
  send(game, 0, 1, troops(0, 1));
  game.step(10);
  const { owner, level, gold, queue, wounds, dukeName } = castle(game, 1);
  assert.deepEqual([owner, level, gold, queue, wounds], [0, 2, 200 + 800, [], troops()]);
  assert.equal(dukeName, game.snapshot().dukes[0].name);
  assert.deepEqual([game.snapshot(1).outcome, game.over], ['lost', false]);
});

test('the game ends only once no rival troops are on the way', () => {
  const game = createGame('conquest', {
    dukes: ['human', 'human'],
    castles: [
      { x: 10, y: 50, door: 'east', owner: 0, troops: troops(5, 1) },
      { x: 50, y: 50, door: 'west', owner: 1, troops: troops(1) },
    ],
  });
  send(game, 0, 1, troops(0, 1));
  send(game, 1, 0, troops(1));
  game.step(100);
  const { turn, status, winner, outcome } = game.snapshot();
  assert.deepEqual([turn, status, winner, outcome], [18, 'over', 0, 'won']);
  assert.deepEqual(game.dispatch({ type: 'upgrade', castle: 0 }), { ok: false, reason: 'game-over' });
});

test('a battle goes on until one side is gone, and leaves its arguments alone', () => {
  const numbers = structuredClone(RULE_SETS.original);
  numbers.troops.spearman.health = 4;
  const defenders = { troops: troops(1), wounds: troops() };
  const { survivors, taken } = fight(numbers, troops(2), defenders);
  assert.deepEqual([survivors, taken, defenders], [troops(2), true, { troops: troops(1), wounds: troops() }]);
});

test('each duke attacks before each rival on half of the turns', () => {
  for (const seats of [2, 3, 6, 16]) {
    const turns = [...Array(2 * seats).keys()];
    for (let rival = 1; rival < seats; rival++) {
      const earlier = turns.filter((turn) => attackRank(0, seats, turn) < attackRank(rival, seats, turn));
      assert.equal(earlier.length, seats);
    }
  }
});
