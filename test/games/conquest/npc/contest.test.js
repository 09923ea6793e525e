import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../../../src/engine.ts';
import { recordEvents, troops } from '../rules/support.js';

for (const level of ['easy', 'normal', 'hard', 'master']) {
  test(`${level} marches first on the castle that the player must capture, past a nearer one`, () => {
    const firstTarget = (goal) => {
      const castles = [
        { x: 150, y: 90, owner: 0, troops: troops(25) },
        { x: 10, y: 10, owner: 1, troops: troops(22) },
        { x: 10, y: 35, level: 3, troops: troops(11) },
        { x: 50, y: 10, level: 3, troops: troops(13) },
      ];
      const game = createGame('conquest', { seed: 'contest', dukes: ['human', level], castles, goal });
      const events = recordEvents(game);
      game.step(200);
      return events.find(({ type }) => type === 'send').to;
    };
    assert.deepEqual([undefined, { type: 'capture', castles: [3] }].map(firstTarget), [2, 3]);
  });
}

test('with an overwhelming force, the first hint is the largest garrison’s, at the goal', () => {
  const castles = [
    { x: 60, y: 10, owner: 0, troops: troops(10) },
    { x: 10, y: 60, owner: 0, troops: troops(90) },
    { x: 10, y: 10, owner: 0, troops: troops(60) },
    { x: 90, y: 10, owner: 1, troops: troops(50) },
    { x: 150, y: 90, troops: troops(500) },
  ];
  const game = createGame('conquest', {
    dukes: ['human', 'normal'],
    castles,
    goal: { type: 'capture', castles: [3] },
  });
  assert.deepEqual(game.suggest(), { type: 'send', from: 1, to: 3, troops: troops(90), seat: 0 });
});
