import assert from 'node:assert/strict';
import { playFrom } from '../../../../src/engine/play.ts';
import { createState } from '../../../../src/games/dukedom/rules/create.ts';
import { dukedomRules } from '../../../../src/games/dukedom/rules/index.ts';
import { previewPlan } from '../../../../src/games/dukedom/rules/plan.ts';

const CALM = { eventChance: 0, raidChance: 0, catastropheChance: 0 };

/** A game in which no event, raid or catastrophe comes unless `numbers` asks for it. */
export function calm({ seed = 'calm', numbers, ...changes } = {}) {
  const state = Object.assign(createState({ seed, difficulty: 'normal' }), changes);
  Object.assign(state.numbers, CALM, numbers);
  if (!state.numbers.fog) for (const army of [state.king, ...state.rivals]) army.error = 0;
  return playFrom(dukedomRules, state);
}

export function give(game, command) {
  assert.deepEqual(game.dispatch(command), { ok: true });
  return game.snapshot();
}

/** Feeds everyone and plants all, but for the changes. */
export function plan(game, changes = {}) {
  const view = game.snapshot();
  const { amounts } = previewPlan(view, { food: 13 * view.peasants, plant: view.land, ...changes });
  return give(game, { type: 'plan', ...amounts, ...changes });
}

export function fightOn(game) {
  while (game.snapshot().war) give(game, { type: 'fight' });
  return game.snapshot();
}

export const line = ({ report, current }, stock, cause) =>
  (current ?? report).ledger.find((entry) => entry.stock === stock && entry.cause === cause)?.amount ?? 0;
export const refusal = (game, changes) => game.dispatch({ type: 'plan', ...changes }).reason;
export const seeds = (count) => Array.from({ length: count }, (_, index) => `seed-${index}`);
export const rivals = (strength) => [{ name: 'Rival', vassal: false, strength, error: 10 }];
export const span = (values) => [Math.min(...values), Math.max(...values)];
