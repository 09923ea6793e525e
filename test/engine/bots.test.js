import assert from 'node:assert/strict';
import { test } from 'node:test';
import example from '../../demo/bot.js';
import { createGame } from '../../src/engine.ts';

function play(bot, turns) {
  const game = createGame('conquest', { seed: 'bots', dukes: ['human', 'classic'], bots: { 1: bot } });
  const forfeits = [];
  game.listen((event) => event.type === 'forfeit' && forfeits.push(event));
  game.step(turns);
  return { game, forfeits, log: JSON.parse(game.serialize()).replay.commands };
}

test('a bot plays its seat in place of the computer, and its orders are recorded', () => {
  const { log } = play(
    ({ seat, turn }) => (turn === 70 ? { type: 'train', castle: seat, troop: 'knight' } : null),
    200,
  );
  assert.deepEqual(log, [[70, { type: 'train', castle: 1, troop: 'knight', seat: 1 }]]);
});

test('a bot that throws forfeits that turn only, and is reported', () => {
  const { forfeits, log } = play(({ turn }) => {
    if (turn === 10) throw new Error('oops');
    return [{ type: 'train', castle: 1, troop: 'spearman' }];
  }, 11);
  assert.deepEqual(forfeits, [{ type: 'forfeit', seat: 1, message: 'Error: oops' }]);
  assert.deepEqual(
    log.map(([turn]) => turn),
    [11],
  );
});

test('a bot forfeits if it returns a promise, anything but commands, or an order for another seat', () => {
  for (const bot of [
    async () => [],
    () => 'attack',
    () => ({ type: 'train', seat: 0, castle: 0, troop: 'spearman' }),
  ]) {
    const { forfeits, log } = play(bot, 20);
    assert.deepEqual([forfeits.length, log.length], [20, 0]);
  }
});

test('a bot cannot change the game through its snapshot', () => {
  const { game } = play(({ castles }) => void (castles[1].gold = 1e6), 5);
  assert.equal(game.snapshot().castles[1].gold, 50);
});

test('a bot must be a function, on a seat that exists', () => {
  assert.throws(() => createGame('conquest', { bots: { 1: 'hard' } }), /bots\.1/);
  assert.throws(() => createGame('conquest', { bots: { 9: () => [] } }), /bots\.9/);
});

test('the example bot wins against a duke who does nothing', () => {
  const { game, forfeits } = play(example, 5000);
  assert.deepEqual([game.snapshot().winner, forfeits], [1, []]);
});
