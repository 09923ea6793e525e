import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, restoreGame } from '../../../../src/engine.ts';

const start = () =>
  createGame('conquest', {
    seed: 'standing',
    dukes: ['human', 'human'],
    castles: [
      { x: 10, y: 10, owner: 0, gold: 100 },
      { x: 40, y: 10, owner: 0 },
      { x: 70, y: 10, owner: 1, troops: { knight: 20 } },
    ],
  });

test('standing orders give the same result as the same orders given by hand', () => {
  const [lazy, tireless] = [start(), start()];
  lazy.dispatch({ type: 'standing', castle: 0, train: 'spearman', rally: 1 });
  for (let turn = 0; turn < 100; turn++) {
    lazy.step();
    tireless.step();
    const { queue, troops } = tireless.snapshot().castles[0];
    if (!queue.length) tireless.dispatch({ type: 'train', castle: 0, troop: 'spearman' });
    tireless.dispatch({ type: 'send', from: 0, to: 1, troops });
  }
  const [a, b] = [lazy, tireless].map((game) => game.snapshot());
  assert.ok(a.castles[1].troops.spearman > 5);
  assert.deepEqual([a.armies, a.castles[0].gold, a.castles[1]], [b.armies, b.castles[0].gold, b.castles[1]]);
});

test('a field left out is kept, null ends an order, and a save keeps both', () => {
  const game = start();
  game.dispatch({ type: 'standing', castle: 0, train: 'knight', rally: 1 });
  game.dispatch({ type: 'standing', castle: 0, train: null });
  const { train, rally } = restoreGame(game.serialize()).snapshot().castles[0];
  assert.deepEqual([train, rally], [null, 1]);
});

test('a rally castle must be another of one’s own', () => {
  const game = start();
  const reasons = [0, 2, 9].map(
    (rally) => game.dispatch({ type: 'standing', castle: 0, train: 'knight', rally }).reason,
  );
  assert.deepEqual(reasons, ['same-castle', 'not-your-castle', 'unknown-castle']);
  assert.equal(game.snapshot().castles[0].train, null);
});

test('a castle that falls loses its orders, and stops being a rally', () => {
  const game = start();
  game.dispatch({ type: 'standing', castle: 0, rally: 1 });
  game.dispatch({ type: 'standing', castle: 1, train: 'catapult' });
  game.dispatch({ type: 'send', seat: 1, from: 2, to: 1, troops: { knight: 20 } });
  game.step(20);
  const [home, fallen] = game.snapshot().castles;
  assert.deepEqual([fallen.owner, fallen.train, home.rally], [1, null, null]);
});
