import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startGame } from '../../src/engine/play.ts';
import { openDocument, readDocument } from '../../src/engine/read.ts';
import { exportReplay } from '../../src/engine/replay.ts';
import { checkReplay } from '../../src/runtime/check-replay.ts';
import { tally } from '../engine/support.js';

test('a slow check tells its progress now and then, and takes the note away at its end', async (t) => {
  const game = startGame(tally);
  game.step(99);
  const replay = openDocument(readDocument(exportReplay(game)), tally, { state: structuredClone });
  // Each turn seems to take 10 ms.
  t.mock.method(performance, 'now', () => 10 * replay.turn);
  const notes = [];
  await checkReplay(replay, { t: (_, { percent }) => `${percent}%`, notify: (text) => notes.push(text) });
  assert.deepEqual([notes, replay.turn], [['30%', '60%', '90%', ''], 0]);
});
