import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { restoreGame } from '../../src/engine.ts';
import { readStory } from '../../src/engine/story.ts';
import { mergeWins, readWins, writeWins } from '../../src/runtime/story/progress-record.ts';

const story = (chapters, keys) => ({
  format: 'dukes-of-the-realm-story',
  version: 1,
  id: 's',
  title: 'S',
  chapters,
  ...keys,
});
const keysOf = (chapters) => readStory(story(chapters)).chapters.map(({ key }) => key);

test('a chapter keeps its key wherever it is moved: by its id, its title, or else all that it holds', () => {
  const chapters = [
    { mode: 'quest', id: 'a', title: 'First' },
    { mode: 'quest', title: { fr: 'Deux', en: 'Second' } },
    { mode: 'quest', seed: 1 },
    { mode: 'quest', seed: 2 },
  ];
  const keys = keysOf(chapters);
  assert.deepEqual([...keys.slice(0, 2), new Set(keys).size], ['a', 'Second', 4]);
  assert.deepEqual(keysOf([{ mode: 'dukedom' }, ...chapters.toReversed()]).slice(1), keys.toReversed());
});

test('two chapters that are alike are won one at a time', () => {
  assert.equal(new Set(keysOf([{ mode: 'quest' }, { mode: 'quest' }])).size, 2);
});

const QUEST = { mode: 'quest', id: 'a' };
for (const [file, code, field] of [
  [story([]), 'bad-option', 'chapters.length'],
  [story(Array(101).fill({ mode: 'quest' })), 'bad-option', 'chapters.length'],
  [story([QUEST, QUEST]), 'bad-option', 'chapters.1.id'],
  [story([{}]), 'missing-option', 'chapters.0.mode'],
  [story([QUEST], { id: ' ' }), 'bad-option', 'id.length'],
  [story([QUEST], { version: 2, more: 1 }), 'newer-version', 'version'],
]) {
  test(`a story is refused as ${code} at ${field}`, () => {
    assert.throws(
      () => readStory(file),
      (error) => error.code === code && error.facts.field === field,
    );
  });
}

test('the engine says that a story is no single game', () => {
  assert.throws(() => restoreGame(JSON.stringify(story([QUEST]))), /is a story/);
});

test('wins merge to each chapter’s best, whatever a chapter is called', () => {
  const wins = (scores) => new Map(scores);
  const merged = mergeWins(
    wins([
      ['a', 5],
      ['__proto__', 0],
    ]),
    wins([
      ['a', 3],
      ['b', -1],
    ]),
  );
  assert.deepEqual(
    [...readWins('s', writeWins('s', merged))],
    [
      ['a', 5],
      ['__proto__', 0],
      ['b', -1],
    ],
  );
});

test('a file that is not this story’s progress says what it is', () => {
  const text = writeWins('s', new Map([['a', 5]]));
  assert.throws(() => readWins('t', text), { code: 'other-story' });
  assert.throws(() => readWins('s', '{"mode":"quest"}'), { code: 'not-progress' });
  assert.throws(() => readWins('s', text.replace('5', '"five"')), { code: 'damaged-save' });
  assert.throws(() => readWins('s', text.replace('"version":1', '"version":2')), { code: 'newer-version' });
});

test('the frozen story opens, and its frozen progress still belongs to its chapters', () => {
  const sample = (name) => readFileSync(new URL(`story-samples/${name}-1.json`, import.meta.url), 'utf8');
  const { id, chapters } = readStory(JSON.parse(sample('story')));
  const wins = readWins(id, sample('story-progress'));
  const opened = chapters.map(({ key, scenario }) => [
    restoreGame(JSON.stringify(scenario)).mode,
    wins.get(key),
  ]);
  assert.deepEqual(opened, [
    ['conquest', 100],
    ['dukedom', 101],
    ['quest', 102],
    ['defense', undefined],
  ]);
});
