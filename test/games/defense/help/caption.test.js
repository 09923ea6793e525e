import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../../../src/engine.ts';
import caption from '../../../../src/games/defense/help/caption.ts';

const tag = { t: (key, facts = {}) => [key, ...Object.values(facts)].join(' ') };

test('a caption names the mission, the difficulty, the wave at hand and the castle’s health', () => {
  const game = createGame('defense', { seed: 'a', mission: 1, difficulty: 'hard' });
  const expected = `mission.1 · campaign.hard · marshal.standing 1/${game.snapshot().waves} 20/20`;
  assert.equal(caption(game.snapshot(), tag), expected);
  game.dispatch({ type: 'startWave' });
  assert.equal(caption(game.snapshot(), tag), expected);
});

test('the daily game is told from endless', () => {
  const captionOf = (seed) => caption(createGame('defense', { seed, mission: 'endless' }).snapshot(), tag);
  assert.match(captionOf('a'), /^mission.endless .* 1 \d+\/\d+$/);
  assert.match(captionOf('daily-2026-01-01'), /^title.daily /);
});
