import type { ConquestSnapshot } from '../rules/types.ts';

const LADDER = ['easy', 'normal', 'hard', 'master'] as const;

/** One level up after a win, or down after a loss, if all the rivals were of one level on the ladder. */
export function nextLevel({ dukes, seat, outcome }: ConquestSnapshot): (typeof LADDER)[number] | undefined {
  const rivals = dukes.filter(({ id }) => id !== seat);
  const rung = LADDER.findIndex((level) => rivals.every(({ controller }) => controller === level));
  if (!outcome || !rivals.length || rung < 0) return undefined;
  return LADDER[rung + (outcome === 'won' ? 1 : -1)];
}
