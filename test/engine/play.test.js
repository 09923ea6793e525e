import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startGame } from '../../src/engine/play.ts';
import { MAX_CHARACTERS } from '../../src/engine/read.ts';
import { MAX_COMMANDS } from '../../src/engine/save.ts';
import { tally } from './support.js';

const record = (game) => JSON.parse(game.serialize()).replay;

test('the log holds every accepted command, the computer’s too, with its turn and seat', () => {
  const game = startGame(tally);
  game.dispatch({ type: 'add', stray: 1 });
  game.dispatch({ type: 'subtract' });
  game.step();
  assert.deepEqual(record(game), {
    start: tally.create(),
    commands: [
      [0, { type: 'add', seat: 0 }],
      [1, { type: 'add', seat: 1 }],
    ],
    cutAt: null,
  });
});

test('a full log stops and says when, and the game goes on', () => {
  const game = startGame(tally);
  game.step(MAX_COMMANDS + 5);
  const { commands, cutAt } = record(game);
  assert.deepEqual(
    [commands.length, cutAt, game.snapshot().sum],
    [MAX_COMMANDS, MAX_COMMANDS + 1, MAX_COMMANDS + 5],
  );
  assert.ok(MAX_COMMANDS * 150 < MAX_CHARACTERS / 2);
});

test('a listener hears an event once its order is done, until it stops listening', () => {
  const game = startGame(tally);
  const sums = [];
  const stop = game.listen(() => sums.push(game.snapshot().sum));
  game.dispatch({ type: 'add' });
  game.step();
  stop();
  game.step();
  assert.deepEqual(sums, [1, 2]);
});

test('an endless step and an unknown seat are errors', () => {
  assert.throws(() => startGame(tally).step(Infinity), /turns/);
  assert.throws(() => startGame(tally).snapshot(2), /seat/);
});
