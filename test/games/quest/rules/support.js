import assert from 'node:assert/strict';
import { playFrom } from '../../../../src/engine/play.ts';
import { freshDuel } from '../../../../src/games/quest/rules/combat.ts';
import { createState } from '../../../../src/games/quest/rules/create.ts';
import { questRules } from '../../../../src/games/quest/rules/index.ts';

export const KEYS = ['goblin', 'skeleton', 'vampire'];
export const HEROES = ['knight', 'assassin', 'wizard'];

export const seeds = (count) => Array.from({ length: count }, (_, index) => `test-${index}`);

/** A fight in which the enemy has announced a light move or, with `calm: 0`, a heavy one. */
export function duel({ seed = 'duel', hero = 'knight', enemy = 'skeleton', keys = [], ...changes } = {}) {
  const state = {
    ...createState({ seed, hero, difficulty: 'normal' }),
    enemy,
    keys: [...keys],
    phase: 'combat',
  };
  state.duel = { ...freshDuel(state), calm: 1, ...changes };
  return playFrom(questRules, state);
}

export function give(game, command) {
  assert.deepEqual(game.dispatch(command), { ok: true });
  return game.snapshot();
}

export const act = (game, action) => give(game, { type: 'act', action });

/** Follows the advisor to the end, or until the snapshot satisfies `stop`. */
export function follow(game, stop = () => false) {
  let view = game.snapshot();
  while (!game.over && !stop(view)) view = give(game, game.suggest());
  return view;
}

export function refuses(game, command, reason) {
  const before = game.serialize();
  assert.deepEqual(game.dispatch(command), { ok: false, reason });
  assert.equal(game.serialize(), before);
}
