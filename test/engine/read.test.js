import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createGame, exportReplay, restoreGame } from '../../src/engine.ts';
import { startGame } from '../../src/engine/play.ts';
import { MAX_CHARACTERS, openDocument, readDocument } from '../../src/engine/read.ts';
import { tally } from './support.js';

const text = createGame('conquest', { seed: 'é "[[', neutrals: 1 }).serialize();
const save = JSON.parse(text);
const changed = (fields) => JSON.stringify({ ...save, ...fields });

/** How a PNG, a JPEG and a GIF begin. */
const PICTURES = [
  '89504e470d0a1a0a0000000d49484452',
  'ffd8ffe000104a464946000101000001',
  '47494638396101000100',
].map((hex) => Buffer.from(hex, 'hex'));

const FAULTS = [
  ['not-text', save, new Float32Array(4)],
  ['empty-file', ' \n'],
  ['too-large', ' '.repeat(MAX_CHARACTERS + 1)],
  ['too-deep', '['.repeat(1e6)],
  ['web-page', '<!doctype html><title>404</title>'],
  ['not-json', '{ mode: conquest }', 'Not Found'],
  ['not-a-game', '[]', 'null', '{ "format": "chess" }', '<svg viewBox="0 0 1 1"/>', ...PICTURES],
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
  const varied = JSON.stringify({ list: [-1.5e-9, true, null, 'é\n\u0001'], inner: {} }, null, 1);
  for (const bytes of [Buffer.from(varied), Buffer.from(`\ufeff${varied}`, 'utf16le')]) {
    for (let end = 4; end < bytes.length; end++)
      assert.throws(() => restoreGame(bytes.subarray(0, end)), { code: 'truncated' }, `${end}`);
  }
});

test('a typo is given its line and column, even if it leaves a quote or a bracket open', () => {
  for (const [typed, line, column] of [
    ['{\n  "name": "Brill, "x": 6,\n  "y": [1]\n}', 2, 20],
    ['{\n  "mode": "quest,\n  "seed": 1\n}', 2, 11],
    ['\ufeff\r\n\r\n{ "mode": "quest"\r\n  "seed": 1 }', 4, 3],
    ['{\r"dukes": ["human" }', 2, 19],
    ['{ "mode": "quest", }', 1, 20],
    ['{ "mode": "quest}', 1, 11],
    ['\ufeff{ “mode”: 1 }', 1, 3],
    ['{ // easy\n}', 1, 3],
    ['{ "mode": "quest" } x', 1, 21],
  ]) {
    assert.throws(
      () => restoreGame(typed),
      ({ code, facts, message }) => {
        assert.deepEqual([code, facts.line, facts.column], ['not-json', line, column], typed);
        return message.includes(`line ${line}, column ${column}`);
      },
    );
  }
});

test('a scenario saved as Windows-1252 keeps its accents when given as bytes', () => {
  const name = 'L\x92\xc9v\xeaque C\x9cur \x80';
  const scenario = { mode: 'conquest', castles: [{ x: 0, y: 0, owner: 0, name }] };
  const bytes = Buffer.from(JSON.stringify(scenario), 'latin1');
  assert.equal(restoreGame(bytes).snapshot().castles[0].name, 'L’Évêque Cœur €');
});

test('an unseen character, a campaign and too long a name are each called what they are', () => {
  for (const [file, message] of [
    ['{\n\u00a0"mode": "quest" }', /line 2, column 1, at: <U\+00A0>"mode"/],
    ['{ "format": "dukes-of-the-realm-campaign" }', /is a campaign/],
    [`{ "mode": "dukedom", "name": "${'a'.repeat(201)}" }`, /"name" is too long.* 201,.* 200\./],
  ])
    assert.throws(() => restoreGame(file), { message });
});

test('a number in quotes is that number, in a scenario and in a save of each game', () => {
  const quoted = (value) => JSON.stringify(value, (_, part) => (typeof part === 'number' ? `${part}` : part));
  for (const scenario of [
    { mode: 'conquest', seed: 1, gridWidth: 90, castles: [{ x: 3, y: 4, owner: 0, troops: { knight: 2 } }] },
    { mode: 'defense', seed: 1, mission: 3, players: 1, progress: { won: 2, heroes: { paladin: 300 } } },
    { mode: 'dukedom', seed: 1 },
    { mode: 'quest', seed: 1 },
  ]) {
    const saved = restoreGame(JSON.stringify(scenario)).serialize();
    assert.equal(restoreGame(quoted(scenario)).serialize(), saved);
    assert.equal(restoreGame(quoted(JSON.parse(saved))).serialize(), saved);
  }
  const width = (gridWidth) => createGame('conquest', { gridWidth, neutrals: 0 }).snapshot().gridWidth;
  assert.deepEqual([' 90 ', '+90', '90.0', '9e1'].map(width), [90, 90, 90, 90]);
  for (const unclear of ['', '90.000', '1,000', '0x50', '90.5', '90 cells', '39'])
    assert.throws(() => width(unclear), { code: 'bad-option' });
});

test('a file past a limit is told the limit', () => {
  const replay = JSON.parse(exportReplay(restoreGame(text)));
  const { state } = save;
  const numbers = { ...state.numbers, doorRate: 1000 };
  for (const [file, field, limit] of [
    [{ ...replay, end: { turn: 1_000_001, over: false } }, 'end.turn', 1_000_000],
    [{ ...replay, commands: Array(100_001).fill(0) }, 'commands', 100_000],
    [{ ...replay, start: { ...state, numbers } }, 'start.numbers.doorRate', 30],
    [
      { ...save, replay: { ...save.replay, start: { ...state, numbers } } },
      'replay.start.numbers.doorRate',
      30,
    ],
    [{ ...save, state: { ...state, castles: Array(2000).fill({}) } }, 'castles', 1016],
  ]) {
    const expected = { code: 'damaged-save', wording: 'past-limit', facts: { field, limit } };
    assert.throws(() => restoreGame(JSON.stringify(file)), { ...expected, message: RegExp(`${limit}`) });
  }
  assert.throws(
    () => createGame('conquest', { castles: Array(2000).fill({}) }),
    /"castles" is too long.*1016/,
  );
});

test('a file of too many values is refused before it is parsed', (t) => {
  const parse = t.mock.method(JSON, 'parse');
  assert.throws(() => restoreGame(`{"mode":"conquest","castles":[${'{},'.repeat(2_500_000)}{}]}`), {
    code: 'too-large',
    facts: { limit: 5_000_000 },
  });
  assert.equal(parse.mock.callCount(), 0);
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
      assert.equal(restoreGame(bytes).serialize(), text);
      assert.equal(restoreGame(new Uint8Array(bytes).buffer).serialize(), text);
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
