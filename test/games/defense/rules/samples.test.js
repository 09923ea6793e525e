import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { restoreGame } from '../../../../src/engine.ts';

/** Opens a frozen save, which must be saved again as the same text. */
function open(name) {
  const text = readFileSync(new URL(`../../../engine/samples/${name}-1.json`, import.meta.url), 'utf8');
  const game = restoreGame(text);
  assert.equal(game.serialize(), text);
  return game;
}

function endOfWave(game) {
  game.step(2000);
  const { turn, phase, gold, score } = game.snapshot();
  return [turn, phase, gold, score];
}

const marks = (game) => game.snapshot().enemies.map(({ charging, warded }) => [charging, warded]);

test('a mission on hard that was saved without the onslaught plays on without it', () => {
  const game = open('defense-hard');
  assert.deepEqual([...new Set(marks(game).flat())], [undefined]);
  assert.deepEqual(endOfWave(game), [546, 'building', 120, 44]);
});

test('the frozen onslaught opens with one enemy stopped and one charging, and plays on', () => {
  const game = open('defense-onslaught');
  assert.deepEqual(marks(game), [
    [undefined, undefined],
    [true, true],
  ]);
  assert.deepEqual(endOfWave(game), [611, 'building', 64, 44]);
});
