import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TECHNOLOGY, TECHS } from '../../../../src/games/defense/content/technology.ts';
import {
  afterMission,
  laurels,
  mergeProgress,
  NO_PROGRESS,
  research,
  usualProgress,
} from '../../../../src/games/defense/rules/progress.ts';

const having = (fields) => ({ ...NO_PROGRESS, ...fields });
const end = (fields) => ({ mission: 1, ending: 'victory', quest: null, heroes: [], score: 900, ...fields });
const quest = { state: 'met' };

test('a victory earns a laurel and its side quest another, once only', () => {
  assert.equal(laurels(afterMission(NO_PROGRESS, end())), 1);
  const progress = afterMission(NO_PROGRESS, end({ quest }));
  assert.equal(laurels(progress), 2);
  assert.deepEqual(afterMission(progress, end({ quest })), progress);
});

test('a defeat earns only experience', () => {
  const heroes = [{ kind: 'paladin', experience: 70 }];
  assert.deepEqual(
    afterMission(NO_PROGRESS, end({ ending: 'castle-fell', quest, heroes })),
    having({ heroes: { paladin: 70 } }),
  );
});

test('a victory out of order does not advance the campaign, and playing an old mission again loses nothing', () => {
  assert.deepEqual(afterMission(NO_PROGRESS, end({ mission: 5, quest })), NO_PROGRESS);
  const heroes = [{ kind: 'paladin', experience: 1 }];
  assert.deepEqual(afterMission(usualProgress(6), end({ heroes })), usualProgress(6));
});

test('endless keeps the best score', () => {
  const best = (before) => afterMission(having({ best: before }), end({ mission: 'endless' })).best;
  assert.deepEqual([best(100), best(2000)], [900, 2000]);
});

test('research costs laurels, and says why it cannot be done', () => {
  const learnt = research(having({ won: 2 }), 'masonry');
  assert.deepEqual([learnt.tech, laurels(learnt)], [['masonry'], 1]);
  assert.deepEqual(
    ['masonry', 'bastions', 'engineering'].map((tech) => research(learnt, tech)),
    ['known', 'no-laurels', 'locked'],
  );
});

test('a perfect campaign pays for the whole tree exactly', () => {
  const all = TECHS.reduce(research, having({ won: 9, quests: [1, 2, 3, 4, 5, 6, 7, 8, 9] }));
  assert.deepEqual([all.tech, laurels(all)], [TECHS, 0]);
});

test('the usual progress of every mission could have been earned by then', () => {
  assert.deepEqual(usualProgress(1), NO_PROGRESS);
  for (const mission of [2, 3, 4, 5, 6, 7, 8, 9, 'endless']) {
    const usual = usualProgress(mission);
    assert.deepEqual(usual.tech.reduce(research, { ...usual, tech: [] }), usual);
  }
});

test('merging keeps the best of both in either order, and never owes laurels', () => {
  const one = having({ won: 1, tech: ['drill'], heroes: { paladin: 9, ranger: 1 }, best: 5 });
  const other = having({ won: 1, tech: ['masonry'], heroes: { paladin: 2, ranger: 7 } });
  const both = having({ won: 1, tech: ['masonry', 'drill'], heroes: { paladin: 9, ranger: 7 }, best: 5 });
  assert.deepEqual([mergeProgress(one, other), mergeProgress(other, one)], [both, both]);
  assert.ok(TECHNOLOGY.drill.cost + TECHNOLOGY.masonry.cost > both.won);
  assert.equal(laurels(both), 0);
});
