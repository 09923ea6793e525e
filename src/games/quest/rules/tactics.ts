import { ACTION_IDS } from './codes.ts';
import { criticalChance, effectOf, heavyChance, isFutile, playRound, type Match } from './combat.ts';
import type { Action, Duel } from './types.ts';

/** A win is worth so much that wounds and rounds only choose between equally safe actions. */
export const WIN = 1e9;
/** What one more round costs, in points of health. */
const ROUND = 4;
/** Just above the 202,244 that any released numbers can reach. It keeps a save with outlandish ones from freezing the page. */
const MAX_POSITIONS = 210_000;
/** The most rounds that are looked ahead. A scenario's fight may last far longer than the call stack allows. */
const MAX_DEPTH = 300;

export type Rating = { action: Action; worth: number };

/**
 * Solves a fight by expectimax: it tries every action against every move that the enemy may announce, by
 * its odds. Returns a function that rates the actions on offer in a position, best first.
 */
export function solve(match: Match): (duel: Duel) => Rating[] {
  const known = new Map<number, number>();
  let depth = 0;
  const { costs, heroes } = match.numbers;
  const { maxHp } = heroes[match.hero];
  const enemyMaxHp = match.numbers.enemies[match.enemy].maxHp;

  const offered = (duel: Duel) =>
    ACTION_IDS.filter((action) => costs[action] <= duel.mana && !isFutile(match, duel, action));

  function worthOf(duel: Duel): number {
    const { hp, mana, enemyHp, calm, poised, risen } = duel;
    // One number for each position, so that the cache needs no strings.
    const key =
      (((mana * maxHp + hp) * enemyMaxHp + enemyHp) * 10 + calm) * 4 + (poised ? 2 : 0) + (risen ? 1 : 0);
    let best = known.get(key);
    if (best !== undefined) return best;
    if (known.size > MAX_POSITIONS || depth > MAX_DEPTH) return (WIN * hp) / (hp + enemyHp);
    const actions = offered(duel);
    // Nothing beats winning at once, and to see that first spares the search of the other actions.
    best = actions.some((action) => !playRound(match, duel, action, false).enemyHp) ? WIN : -Infinity;
    depth++;
    if (best !== WIN) for (const action of actions) best = Math.max(best, rate(duel, action));
    depth--;
    known.set(key, best);
    return best;
  }

  function outcome(duel: Duel, action: Action, critical: boolean): number {
    const next = playRound(match, duel, action, critical);
    if (!next.enemyHp) return WIN;
    // Among certain defeats, the one that hurts the enemy most is preferred.
    if (!next.hp) return -ROUND * maxHp - next.enemyHp;
    const wounds = Math.min(maxHp, duel.hp + (effectOf(match, action).heal ?? 0)) - next.hp;
    const heavy = heavyChance(match, next.calm) / 100;
    next.calm++;
    const afterLight = heavy < 1 ? worthOf(next) : 0;
    next.calm = 0;
    return (1 - heavy) * afterLight + (heavy && heavy * worthOf(next)) - wounds - ROUND;
  }

  function rate(duel: Duel, action: Action): number {
    const critical = criticalChance(match, duel) / 100;
    const plain = outcome(duel, action, false);
    return critical ? plain + critical * (outcome(duel, action, true) - plain) : plain;
  }

  return (duel) =>
    offered(duel)
      .map((action) => ({ action, worth: rate(duel, action) }))
      .sort((a, b) => b.worth - a.worth);
}
