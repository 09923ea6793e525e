import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../../../src/engine.ts';
import { FORTRESS, ordersOf } from './support.js';

const castle = (x, y, owner, spearman) => ({ x, y, owner, troops: { spearman } });
const gameOf = (dukes, goal, castles) =>
  createGame('conquest', { seed: 'test', dukes, goal, castles: [...castles, FORTRESS] });

/** The marches of a `normal` rival, in seat 0, against a player who does nothing. */
function marchesOf(goal, castles, turns) {
  const game = gameOf(['normal', 'human'], goal, castles);
  game.step(turns);
  return ordersOf(game).filter(({ type }) => type === 'send');
}

const CAPTURE = { type: 'capture', castles: [0] };

test('a rival does not march from a castle that the goal names', () => {
  const castles = [
    castle(10, 10, 0, 50),
    castle(10, 40, 0, 50),
    castle(40, 10, null, 5),
    castle(120, 10, 1, 5),
  ];
  const sources = (goal) => new Set(marchesOf(goal, castles, 100).map(({ from }) => from));
  assert.ok(sources(undefined).has(0));
  assert.ok(!sources(CAPTURE).has(0));
  assert.ok(sources(CAPTURE).has(1));
});

test('a rival who began with no other castle does march from it', () => {
  const castles = [castle(10, 10, 0, 50), castle(40, 10, null, 5), castle(120, 10, 1, 5)];
  assert.equal(marchesOf(CAPTURE, castles, 50)[0].from, 0);
});

for (const goal of [
  { type: 'hold', castle: 1, turns: 300 },
  { type: 'survive', turns: 300 },
]) {
  test(`a rival who is too weak still storms a player who is about to ${goal.type}, and in time`, () => {
    const game = gameOf(['normal', 'human'], goal, [castle(10, 10, 0, 30), castle(70, 10, 1, 500)]);
    game.step(180);
    assert.deepEqual(game.snapshot().armies, []);
    game.step(120);
    const { outcome, castles } = game.snapshot();
    assert.equal(outcome, 'won');
    assert.ok(castles[1].troops.spearman <= 470);
  });
}

test('a besieger leaves a guard in its camp', () => {
  const castles = [castle(10, 10, 0, 40), castle(40, 10, 1, 20), castle(40, 40, 1, 60)];
  assert.deepEqual(marchesOf({ type: 'survive', turns: 2000 }, castles, 50), []);
  assert.equal(marchesOf({ type: 'hold', castle: 1, turns: 2000 }, castles, 50)[0].to, 1);
});

test('the advisor reinforces a castle that is to be held before any attack sets out', () => {
  const castles = [
    castle(60, 10, 0, 10),
    castle(10, 10, 0, 20),
    castle(120, 10, 1, 15),
    castle(120, 40, 1, 15),
  ];
  const { type, from, to, troops } = gameOf(
    ['human', 'human'],
    { type: 'hold', castle: 0, turns: 300 },
    castles,
  ).suggest();
  assert.deepEqual([type, from, to, troops.spearman], ['send', 1, 0, 20]);
});

test('the advisor keeps no guard against the garrison of a castle that the goal names', () => {
  const castles = [castle(70, 10, 1, 200), castle(40, 10, 0, 30), castle(10, 10, null, 5)];
  assert.notEqual(gameOf(['human', 'human'], undefined, castles).suggest()?.type, 'send');
  assert.equal(gameOf(['human', 'human'], CAPTURE, castles).suggest().to, 2);
});
