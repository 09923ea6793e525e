import assert from 'node:assert/strict';
import { test } from 'node:test';
import { advised, casual, chapters, idle, PACES, training } from '../bench/chronicle-players.js';

const GAMES = 40;

for (const chapter of chapters) {
  test(`the advisor wins "${chapter.id}", however often it looks`, () => {
    for (const pace of PACES) assert.equal(advised(chapter, pace).outcome, 'won', `every ${pace} turns`);
  });

  test(`waiting does not win "${chapter.id}"`, () => {
    assert.notEqual(idle(chapter).outcome, 'won');
    if (chapter.mode === 'conquest') assert.notEqual(training(chapter).outcome, 'won');
  });
}

test('the casual player wins the first chapter nearly always, the last seldom, and ever fewer between', () => {
  const rates = chapters
    .filter(({ mode }) => mode === 'conquest')
    .map((chapter) => {
      const ends = Array.from({ length: GAMES }, (_, game) => casual(chapter, `test-${game}`));
      return ends.filter(({ outcome }) => outcome === 'won').length / GAMES;
    });
  assert.ok(rates[0] >= 0.95, `${rates}`);
  assert.ok(rates.at(-1) > 0 && rates.at(-1) <= 0.25, `${rates}`);
  // So few games cannot tell neighbours apart.
  for (const [index, rate] of rates.slice(3).entries()) assert.ok(rate < rates[index], `${rates}`);
});
