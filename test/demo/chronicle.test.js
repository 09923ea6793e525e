import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createGame } from '../../src/engine.ts';
import { readStory } from '../../src/engine/story.ts';

const file = JSON.parse(readFileSync(new URL('../../demo/stories/chronicle.json', import.meta.url), 'utf8'));
const { chapters } = readStory(file);

const textsOf = ({ title, briefing, epilogue, events = [] }) => [
  title,
  briefing,
  epilogue,
  ...events.flatMap(({ say }) => say ?? []),
];

test('the Chronicle has ten chapters or more, most of conquest and some of every other game', () => {
  const modes = chapters.map(({ mode }) => mode);
  assert.ok(modes.length >= 10);
  assert.ok(modes.filter((mode) => mode === 'conquest').length > modes.length / 2);
  assert.deepEqual(new Set(modes), new Set(['conquest', 'dukedom', 'quest', 'defense']));
});

test('every text is in four languages', () => {
  for (const text of [file, ...file.chapters].flatMap(textsOf)) {
    assert.deepEqual(Object.keys(text), ['en', 'fr', 'de', 'es'], text.en);
    assert.equal(new Set(Object.values(text).filter(Boolean)).size, 4, text.en);
  }
});

test('a castle or a duke that a text names has that name in every language', () => {
  const names = file.chapters.flatMap(({ names = [], castles = [] }) => [
    ...names.filter(Boolean),
    ...castles.map(({ name }) => name),
  ]);
  for (const text of [file, ...file.chapters].flatMap(textsOf)) {
    for (const name of names.filter((each) => text.en.includes(each)))
      for (const words of Object.values(text)) assert.ok(words.includes(name), `${name}: ${words}`);
  }
});

test('a rival has the same character in every chapter', () => {
  const characters = new Map();
  for (const { scenario } of chapters.filter(({ mode }) => mode === 'conquest')) {
    for (const { name, character } of createGame('conquest', scenario).snapshot().dukes.slice(1)) {
      assert.equal(character, characters.get(name) ?? character, `${name} in ${scenario.id}`);
      characters.set(name, character);
    }
  }
  assert.equal(new Set(characters.values()).size, 3);
});

for (const { key, mode, scenario } of chapters) {
  test(`"${key}" opens, and the same way each time`, () => {
    assert.equal(key, scenario.id);
    const [first, second] = [1, 2].map(() => createGame(mode, scenario));
    assert.equal(first.over, false);
    assert.deepEqual(first.snapshot(), second.snapshot());
  });
}

test('the second chapter is won by doing only what is said, each time eight seconds late', () => {
  const { scenario } = chapters[1];
  const game = createGame('conquest', scenario);
  const [aubel, meunel, tilleul, pontel] = [0, 1, 2, 3];
  const send = (from, share) => {
    const spearman = Math.floor(share * game.snapshot().castles[from].troops.spearman);
    return { type: 'send', from, to: pontel, troops: { spearman } };
  };
  const lessons = [
    () => [send(aubel, 0.5)],
    () => [send(meunel, 0.5), send(tilleul, 0.5)],
    () => [],
    () => [{ type: 'standing', castle: aubel, train: 'spearman', rally: pontel }],
    () => [aubel, meunel, tilleul].map((from) => send(from, 1)),
  ];
  for (const castle of [aubel, meunel, tilleul, pontel])
    game.dispatch({ type: 'standing', castle, train: 'spearman' });
  for (const [index, { turn }] of scenario.events.filter(({ say }) => say).entries()) {
    game.step(turn + 40 - game.turn);
    for (const order of lessons[index]()) assert.ok(game.dispatch(order).ok, `lesson ${index}`);
  }
  game.step(scenario.goal.turns);
  assert.equal(game.snapshot().outcome, 'won');
});
