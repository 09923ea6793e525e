import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startGame } from '../../../src/engine/play.ts';
import { rotation } from '../../../src/games/defense/npc/rotation.ts';
import { defenseRules } from '../../../src/games/defense/rules/index.ts';
import { BUILDINGS } from '../../../src/games/defense/rules/kinds.ts';
import { defenseSimulation } from '../../../src/games/defense/simulation.ts';
import { playMission } from '../../../src/games/defense/trials.ts';

const options = { seed: 'test', difficulty: 'normal' };

test('an army without buildings loses the second mission', () => {
  const { outcome, towers, buildings, heroes } = playMission({ ...options, mission: 2, without: BUILDINGS });
  assert.deepEqual([outcome, towers, buildings], ['lost', [], []]);
  assert.ok(heroes.length);
});

test('the rotation builds its three towers in turn, and wins a mission on normal that it loses on hard', () => {
  const { outcome, towers } = playMission({ ...options, mission: 4, player: rotation });
  assert.equal(outcome, 'won');
  assert.deepEqual(
    towers.slice(0, 3).map(({ kind }) => kind),
    ['magic', 'catapult', 'archery'],
  );
  assert.equal(playMission({ ...options, difficulty: 'hard', mission: 4, player: rotation }).outcome, 'lost');
});

test('a newcomer wins the tutorial with two towers and two recruits', () => {
  const game = startGame(defenseRules, { ...options, mission: 1 });
  for (const order of [
    { type: 'build', kind: 'archery', x: 6, y: 5 },
    { type: 'build', kind: 'archery', x: 11, y: 4 },
    { type: 'recruit', kind: 'swordsman' },
    { type: 'recruit', kind: 'archer' },
  ])
    assert.ok(game.dispatch(order).ok);
  while (!game.over) {
    game.dispatch({ type: 'startWave' });
    game.step(100);
  }
  assert.equal(game.snapshot().outcome, 'won');
});

test('the simulation takes no players', () =>
  assert.rejects(defenseSimulation.run({ players: ['bot.js'] }), /takes no players.*bot\.js/));
