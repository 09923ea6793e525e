import type { ConquestSnapshot } from './types.ts';

const BEST = 1_000_000;
/** Later turns count for nothing, so that the slowest win stays above the longest defeat. */
const MOST_TURNS = BEST / 2 - 1;

/**
 * The sooner a win the better, as on the daily map's leaderboard, and the later a defeat. A goal may fix the length
 * of a win, so there each castle that is held adds a point.
 */
export function score({ outcome, turn, goal, castles, seat }: ConquestSnapshot): number {
  const turns = Math.min(turn, MOST_TURNS);
  const held = goal ? castles.filter(({ owner }) => owner === seat).length : 0;
  return outcome === 'won' ? BEST - turns + held : turns;
}
