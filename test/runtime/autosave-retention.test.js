import assert from 'node:assert/strict';
import { test } from 'node:test';
import { obsoleteAutosaves } from '../../src/runtime/saves/autosave-retention.ts';

/** Autosaves that stand at these turns, newest first. */
const autosaves = (turns) =>
  turns.map((turn, age) => ({ kind: 'auto', mode: 'any', name: `game ${age}`, turn, savedAt: 1000 - age }));
const turnsDropped = (entries) => obsoleteAutosaves(entries).map(({ turn }) => turn);

test('no number of short new games evicts a long one', () => {
  const dropped = turnsDropped(autosaves([...Array(30).fill(3), 2500]));
  assert.deepEqual(dropped, Array(21).fill(3));
});

test('the five newest games are kept, however short, and then the five played furthest', () => {
  assert.deepEqual(turnsDropped(autosaves([1, 2, 3, 4, 5, 60, 10, 50, 40, 20, 30, 70])), [20, 10]);
});

test('a finished or a continued autosave is dropped, the oldest first, and a slot never is', () => {
  const [finished, continued] = autosaves([90, 80]);
  const slot = { kind: 'slot', name: 'mine', turn: 1, savedAt: 1, over: true };
  assert.deepEqual(
    turnsDropped([{ ...finished, over: true, from: 'game 1@999' }, continued, slot]),
    [80, 90],
  );
});
