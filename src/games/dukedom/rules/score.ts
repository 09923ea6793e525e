import type { DukedomSnapshot } from './types.ts';

const BEST = 1000;
/** Later years count for nothing, so that the latest crown stays above the longest reign without one. */
const MOST_YEARS = BEST / 2 - 1;

/** The sooner the crown the better, and failing that, the longer the reign. */
export function score({ outcome, turn }: DukedomSnapshot): number {
  const years = Math.min(turn, MOST_YEARS);
  return outcome === 'won' ? BEST - years : years;
}
