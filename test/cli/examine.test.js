import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { examine } from '../../src/cli/check/examine.ts';
import { conquest, DEMO_FILES, FAULTY, opens, readJson, SOUND, story } from './authors-files.js';

const look = (content) => examine(Buffer.from(JSON.stringify(content, null, 2)));
const messages = (content) => look(content).faults.map(({ message }) => message);
const paths = (content) => look(content).faults.map(({ path }) => path.join('.'));

test('a sound file is named for what it is', () => {
  for (const content of [...DEMO_FILES.map(readJson), ...SOUND]) assert.deepEqual(messages(content), []);
  assert.equal(
    look({ mode: ' Quest', title: { fr: 'Un', en: 'One' } }).summary,
    'a scenario of quest, "One"',
  );
  assert.equal(look(story()).summary, 'a story of 1 chapter, "A lesson"');
});

test('saves and replays are opened', () => {
  const samples = readdirSync('test/engine/samples').filter((name) =>
    /^(quest|dukedom)(-replay)?-1/.test(name),
  );
  assert.deepEqual(
    samples.map((name) => examine(readFileSync(`test/engine/samples/${name}`)).summary.replace(/\d+/, 'N')),
    [
      'a save of dukedom, on turn N',
      'a replay of dukedom',
      'a save of quest, on turn N',
      'a replay of quest',
    ],
  );
  assert.deepEqual(paths({ ...readJson('test/engine/samples/quest-1.json'), replay: 3 }), ['replay']);
});

test('one fault is told once, by its path', () => {
  for (const [content, path] of FAULTY) {
    const told = messages(content);
    assert.equal(told.length, 1, told.join('\n'));
    assert.ok(told[0].includes(`"${path}"`), told[0]);
  }
});

test('the nearest key or keyword is suggested, and only a near one', () => {
  const suggestion = (content) => messages(content).map((message) => /mean "(.*)"/.exec(message)?.[1]);
  assert.deepEqual(suggestion(conquest({ titel: '', grid_width: 50, weather: 1 })), [
    'title',
    'gridWidth',
    undefined,
  ]);
  assert.deepEqual(suggestion(conquest({ rules: 'seige', dukes: ['Humen', 'wizard'] })), [
    'siege',
    'human',
    undefined,
  ]);
  assert.deepEqual(suggestion(conquest({ goal: { type: 'captrue' } })), ['capture']);
  assert.deepEqual(suggestion(conquest({ goal: { typ: 'conquer' } })), ['type']);
  assert.deepEqual(suggestion({ mode: 'defence', mission: 'endles' }), ['defense', 'endless']);
  assert.deepEqual(suggestion({ Mode: 'quest', hero: 'knigth' }), ['mode', 'knight']);
  assert.deepEqual(suggestion(story({ format: 'dukes-of-the-realm-stroy' })), ['dukes-of-the-realm-story']);
});

test('faults beyond the schema are all told, beside those within it', () => {
  const content = conquest({
    gridWidth: 60,
    dukes: ['human', 'easy'],
    castles: [
      { x: 1, y: 1, owner: 0, name: 'A', door: 'up' },
      { x: 3, y: 3, name: 'A' },
      { x: 59, y: 20, owner: 2 },
      { x: 'far', y: 30 },
      { x: 5, y: 5, name: 'B' },
    ],
    goal: { type: 'capture', castles: [7, 1, 1, 8] },
    events: [
      { turn: -1, castle: 9 },
      { turn: 1, gold: 5 },
    ],
  });
  const expected =
    'castles.0.door castles.1 castles.1.name castles.2.x castles.2.owner castles.3.x castles.4 ' +
    'goal.castles.0 goal.castles.2 goal.castles.3 events.0.turn events.0.castle events.1.castle';
  assert.deepEqual(paths(content), expected.split(' '));
  assert.deepEqual(paths({ mode: 'defense', title: 1, players: 2, mission: 3 }), ['title', 'mission']);
  assert.match(messages(conquest({ title: 1, neutrals: 900 })).join(), /castles fit this grid/);
});

test('a fault does not breed others', () => {
  const castles = [{ X: 500, y: 1, owner: 5 }];
  assert.deepEqual(paths(conquest({ gridwith: 600, dukes: 'six', castles })), [
    'gridwith',
    'dukes',
    'castles.0.X',
  ]);
  assert.deepEqual(paths(conquest({ castles: 4, goal: { type: 'hold', castle: 90, turns: 1 } })), [
    'castles',
  ]);
  const long = { mode: 'dukedom', goal: { type: 'survive', turns: 90 } };
  assert.deepEqual(paths({ ...long, numbers: { startAge: 10, lastAge: 110, moon: 1 } }), ['numbers.moon']);
  assert.deepEqual(paths({ mode: 'dukedom', goal: { type: 'reach', grian: 5 } }), ['goal.grian']);
  assert.deepEqual(paths({ mode: 'dukedom', goal: { type: 'survive', trns: 5 } }), ['goal.trns']);
  assert.deepEqual(paths({ mode: 'defense', players: 2, mission: 'ever' }), ['mission']);
});

test('each chapter of a story is checked, and each repeated id told', () => {
  const castles = [
    { x: 1, y: 1, owner: 0 },
    { x: 2, y: 2 },
  ];
  const chapters = [
    conquest({ id: 'a', castles }),
    conquest({ id: 'a ', goal: { type: 'hold', castle: 99, turns: 1 } }),
    { id: 'a', mode: 'chess' },
  ];
  const told = messages(story({ author: 'Me', chapters }));
  assert.deepEqual(
    told.map((message) => /"(.*?)"/.exec(message)[1]),
    ['chapters.0', 'chapters.1.id', 'chapters.1.goal.castle', 'chapters.2.id', 'chapters.2.mode', 'author'],
  );
});

test('a file has faults just when the games refuse it', () => {
  const base = story({
    chapters: [readJson('demo/scenarios/the-ford.json'), ...SOUND.slice(1, 3), ...SOUND.slice(4, 7)],
  });
  const spots = (part, path) => [
    path,
    ...Object.entries(typeof part === 'object' ? (part ?? {}) : {}).flatMap(([key, each]) =>
      spots(each, [...path, key]),
    ),
  ];
  const values = fc.constantFrom(
    undefined,
    null,
    -1,
    0,
    6,
    31,
    500,
    '7',
    'east',
    true,
    [],
    [0],
    {},
    { a: 1 },
  );
  const change = fc.tuple(fc.constantFrom(...spots(base, []).slice(1)), values);
  const agrees = (changes) => {
    const changed = structuredClone(base);
    for (const [path, value] of changes) {
      const holder = path.slice(0, -1).reduce((part, key) => part?.[key], changed);
      if (holder && typeof holder === 'object') holder[path.at(-1)] = structuredClone(value);
    }
    const content = JSON.parse(JSON.stringify(changed));
    assert.doesNotMatch(messages(content).join(), /TypeError|NaN|is not valid/);
    assert.equal(!messages(content).length, opens(content));
  };
  fc.assert(fc.property(fc.array(change, { minLength: 1, maxLength: 3 }), agrees), { numRuns: 150, seed: 1 });
});
