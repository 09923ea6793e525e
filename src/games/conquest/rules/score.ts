import type { ConquestSnapshot } from './types.ts';

const BEST = 1_000_000;
/** Later turns count for nothing, so that the slowest win stays above the longest defeat. */
const MOST_TURNS = BEST / 2 - 1;

/** The sooner a win the better, as on the daily map's leaderboard, and the later a defeat. */
export function score({ outcome, turn }: ConquestSnapshot): number {
  const turns = Math.min(turn, MOST_TURNS);
  return outcome === 'won' ? BEST - turns : turns;
}
