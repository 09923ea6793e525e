import type { QuestSnapshot } from './types.ts';

const BEST = 10_000;
/** The slowest win still scores more than a defeat with every key. */
const SLOWEST_WIN = 5000;
const KEY = 1000;

/** A win in fewer rounds is better. A defeat counts its keys, and then the monsters slain. */
export function score({ outcome, keys, totals }: QuestSnapshot): number {
  if (outcome === 'won') return Math.max(BEST - totals.rounds, SLOWEST_WIN);
  const slain = Object.values(totals.wins).reduce((sum, wins) => sum + wins, 0);
  return KEY * keys.length + Math.min(slain, KEY - 1);
}
