import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MAX_UNDO, record, startHistory } from '../../../../src/games/conquest/editor/model/history.ts';
import { Workbench } from '../../../../src/games/conquest/editor/workbench.ts';
import { fullScenario } from './support.js';

function storageOf(stored) {
  return { read: () => stored, write: (draft) => !!(stored = draft) };
}

const openBench = () => new Workbench(storageOf({ text: JSON.stringify(fullScenario()) }), assert.fail);

test('a run of edits is one step, and a new edit forgets what was undone', () => {
  const bench = openBench();
  for (const id of ['a', 'ab', 'abc']) bench.edit({ ...bench.sheet.draft, id }, 'id');
  bench.undo();
  assert.deepEqual([bench.sheet.draft, bench.canUndo], [fullScenario(), false]);
  bench.redo();
  assert.equal(bench.sheet.draft.id, 'abc');
  bench.undo();
  bench.edit({ ...bench.sheet.draft, id: 'z' });
  assert.equal(bench.canRedo, false);
});

test('the history drops its oldest steps', () => {
  let history = startHistory(0);
  for (let step = 1; step <= MAX_UNDO + 5; step++) history = record(history, step);
  assert.deepEqual([history.past.length, history.past[0]], [MAX_UNDO, 5]);
});

test('a value that the format refuses changes nothing', () => {
  const bench = openBench();
  const refusal = bench.edit({ ...bench.sheet.draft, numbers: { troops: { knight: { speed: 0 } } } });
  assert.equal(refusal.facts.field, 'numbers.troops.knight.speed');
  assert.throws(() => bench.open('{"mode":"conquest","gridWidth":40,"neutrals":900}'), {
    code: 'too-many-castles',
  });
  assert.deepEqual([bench.sheet.draft, bench.canUndo], [fullScenario(), false]);
});

test('a page’s value can be undone, back to the stored draft', () => {
  const bench = openBench();
  bench.openValue('{"mode":"conquest"}');
  bench.undo();
  assert.deepEqual(bench.sheet.draft, fullScenario());
});

test('a stored draft that cannot be read is reported, and left in storage', () => {
  const text = '{"mode":"conquest","weather":"rain"}';
  const storage = storageOf({ text });
  const reported = [];
  const bench = new Workbench(storage, ({ code }) => reported.push(code));
  assert.deepEqual(
    [reported, bench.sheet.draft.castles, storage.read().text],
    [['unknown-option'], [], text],
  );
});

test('a browser’s refusal to store the draft is known', () => {
  const bench = new Workbench({ read: () => undefined, write: () => false }, assert.fail);
  bench.edit(fullScenario());
  assert.equal(bench.isKept, false);
});
