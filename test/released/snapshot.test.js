import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../src/engine.ts';

// A room's checksum is of snapshots, so a key that a released page does not make would keep it resyncing.
const KEYS =
  'mode turn status seat outcome winner seed rules numbers gridWidth gridHeight dukes castles armies history';

test('a released page takes the same snapshot of a conquest with masters and characters', () => {
  const game = createGame('conquest', { seed: 'a', dukes: ['human', 'master', 'normal', 'hard'] });
  const { dukes } = game.snapshot();
  game.step(100);
  const snapshot = game.snapshot();
  assert.equal(Object.keys(snapshot).join(' '), KEYS);
  // Such a page copies each duke as the server sent it, and changes only `out`.
  assert.deepEqual(snapshot.dukes, JSON.parse(game.serialize()).state.dukes);
  assert.deepEqual(snapshot.dukes, dukes);
});
