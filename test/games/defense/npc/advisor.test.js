import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startGame } from '../../../../src/engine/play.ts';
import { freeze } from '../../../../src/engine/freeze.ts';
import { advise } from '../../../../src/games/defense/npc/advisor.ts';
import { adviseResearch } from '../../../../src/games/defense/npc/studies.ts';
import { defenseRules } from '../../../../src/games/defense/rules/index.ts';
import { NO_PROGRESS } from '../../../../src/games/defense/rules/progress.ts';

const start = (mission) => startGame(defenseRules, { seed: 'advice', difficulty: 'normal', mission });

test('asked every turn, the advisor wins a mission with legal orders of every useful sort', () => {
  const game = start(2);
  const given = new Set();
  while (!game.over) {
    const order = game.suggest();
    if (order) assert.deepEqual(game.dispatch(order), { ok: true }, JSON.stringify(order));
    else game.step();
    given.add(order?.type).add(order?.kind);
  }
  assert.equal(game.snapshot().outcome, 'won');
  const wanted = 'build upgrade recruit summon rally cast farm mine wall archery magic'.split(' ');
  assert.deepEqual(
    wanted.filter((sort) => !given.has(sort)),
    [],
  );
});

test('every first building phase ends in a wave, and leaves the way open', () => {
  for (const mission of [1, 2, 3, 4, 5, 6, 7, 8, 9, 'endless']) {
    const game = start(mission);
    for (let left = 40; left && game.snapshot().phase === 'building'; left--) game.dispatch(game.suggest());
    const { phase, routes, towers, buildings } = game.snapshot();
    assert.equal(phase, 'battle');
    const way = new Set(routes.flat().map(({ x, y }) => `${x},${y}`));
    assert.ok(towers.length && ![...towers, ...buildings].some(({ x, y }) => way.has(`${x},${y}`)));
  }
});

test('advice depends on the snapshot alone, and leaves it as it was', () => {
  const view = freeze(start(7).snapshot());
  assert.deepEqual(advise(view), advise(structuredClone(view)));
});

test('a seat that is ready, or has fallen, gets no advice', () => {
  const view = start(2).snapshot();
  assert.deepEqual(
    [advise({ ...view, ready: true }), advise({ ...view, ending: 'army-lost' })],
    [null, null],
  );
});

test('the advisor answers trolls with magic, and dragons with arrows', () => {
  const goldOn = (tower, enemy) => {
    const game = start(8);
    const nextWave = { enemies: [{ kind: enemy, count: 9 }], entries: [] };
    while (game.snapshot().phase === 'building') game.dispatch(advise({ ...game.snapshot(), nextWave }));
    return game.snapshot().towers.reduce((gold, { kind, spent }) => gold + (kind === tower) * spent.gold, 0);
  };
  assert.ok(goldOn('magic', 'troll') > goldOn('magic', 'dragon'));
  assert.ok(goldOn('archery', 'dragon') > goldOn('archery', 'troll'));
});

test('the advisor researches only what it can pay for', () => {
  assert.equal(adviseResearch(NO_PROGRESS), null);
  assert.equal(adviseResearch({ ...NO_PROGRESS, won: 1 }), 'drill');
  assert.equal(adviseResearch({ ...NO_PROGRESS, won: 2, tech: ['drill'] }), null);
});
