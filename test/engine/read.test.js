import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createGame, restoreGame } from '../../src/engine.ts';
import { startGame } from '../../src/engine/play.ts';
import { decodeText, MAX_CHARACTERS, openDocument, readDocument } from '../../src/engine/read.ts';
import { tally } from './support.js';

const text = createGame('conquest', { seed: 'é "[[', neutrals: 1 }).serialize();
const save = JSON.parse(text);
const changed = (fields) => JSON.stringify({ ...save, ...fields });

const FAULTS = [
  ['not-text', save],
  ['empty-file', ' \n'],
  ['too-large', ' '.repeat(MAX_CHARACTERS + 1)],
  ['too-deep', '['.repeat(1e6)],
  ['web-page', '<!doctype html><title>404</title>'],
  ['not-json', '{ mode: conquest }', 'Not Found'],
  ['not-a-game', '[]', 'null', '{ "format": "chess" }'],
  ['no-mode', '{}'],
  ['unknown-mode', '{ "mode": "constructor" }'],
  ['newer-version', changed({ version: 2 }), changed({ rulesVersion: 99 })],
  [
    'damaged-save',
    changed({ state: undefined }),
    changed({ version: 'one' }),
    changed({ replay: { ...save.replay, start: {} } }),
    changed({ replay: { ...save.replay, commands: [[5, { type: 'upgrade', seat: 0 }]] } }),
  ],
];
for (const [code, ...files] of FAULTS) {
  test(`a file refused as ${code} can be explained in each language`, () => {
    const sentences = ['en', 'fr'].map((language) => {
      const catalogue = readFileSync(
        new URL(`../../locales/${language}/files.json`, import.meta.url),
        'utf8',
      );
      return JSON.parse(catalogue)[`error.${code}`];
    });
    const placeholders = sentences.flatMap((sentence) => sentence.match(/(?<=\{)\w+/g) ?? []);
    for (const file of files) {
      assert.throws(
        () => restoreGame(file),
        (error) => error.code === code && placeholders.every((name) => name in error.facts),
      );
    }
  });
}

test('a save cut anywhere is called truncated', () => {
  for (let end = 1; end < text.length; end += 7) {
    assert.throws(() => restoreGame(text.slice(0, end)), { code: 'truncated' });
  }
});

test('a save opens with a byte order mark, CRLF and other spacing, in UTF-8 or UTF-16', () => {
  const spaced = JSON.stringify(save, null, '\t').replaceAll('\n', '\r\n');
  for (const marked of [spaced, `\ufeff${spaced}`]) {
    assert.equal(restoreGame(marked).serialize(), text);
    for (const bytes of [
      Buffer.from(marked),
      Buffer.from(marked, 'utf16le'),
      Buffer.from(marked, 'utf16le').swap16(),
    ]) {
      assert.equal(restoreGame(decodeText(bytes)).serialize(), text);
    }
  }
});

test('a scenario opens with its defaults, and its keywords in any letter case', () => {
  const castles = [
    { x: 0, y: 0, door: ' East', owner: 0 },
    { x: 8, y: 0, name: 'Montclair' },
  ];
  const [home, neutral] = restoreGame(
    JSON.stringify({ mode: 'CONQUEST', dukes: ['Human'], castles }),
  ).snapshot().castles;
  assert.equal(home.door, 'east');
  assert.deepEqual(
    [neutral.name, neutral.owner, neutral.door, neutral.level, neutral.gold],
    ['Montclair', null, 'south', 1, 0],
  );
});

test('a save from older rules keeps its state, and starts a new record', () => {
  const old = startGame({ ...tally, version: 1 });
  old.step(3);
  const { state, replay } = JSON.parse(
    openDocument(readDocument(old.serialize()), tally, { state: (stored) => ({ ...stored }) }).serialize(),
  );
  assert.deepEqual([state.sum, replay], [3, { start: state, commands: [], cutAt: null }]);
});

test('one game’s rules do not open another’s file', () => {
  assert.throws(() => openDocument(readDocument(text), tally, { state: structuredClone }), {
    code: 'wrong-mode',
  });
});
