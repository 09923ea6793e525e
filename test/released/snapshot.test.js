import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../src/engine.ts';
import { checksum } from '../../src/protocol/checksum.ts';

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

// Each sum is what release 0.1.0 works out, after another 200 turns of the first wave.
for (const [name, options, released] of [
  ['allies on hard', { players: 2, difficulty: 'hard' }, [795840089, 3162867637, 112566121]],
  ['a duel', { duel: true }, [1568957142, 3942973643, 2376280877]],
])
  test(`a released page has the same checksums in defense for ${name}`, () => {
    const game = createGame('defense', { seed: 'a', mission: 'endless', ...options });
    for (const seat of game.humans) {
      game.dispatch({ type: 'summon', hero: 'paladin', seat });
      game.dispatch({ type: 'startWave', seat });
    }
    for (const sum of released) {
      game.step(200);
      assert.ok(game.snapshot().enemies.length);
      assert.equal(checksum(game), sum);
    }
  });
