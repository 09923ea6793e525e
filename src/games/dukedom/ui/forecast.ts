import type { Preview } from '../rules/plan.ts';
import type { DukedomSnapshot, Enemy, Estimate } from '../rules/types.ts';
import { toll } from '../rules/war.ts';

/** Those who starve or serve the King do not march. */
export const armySize = ({ left, amounts }: Preview): number => Math.max(0, left.peasants - amounts.service);

export const estimateOf = (snapshot: DukedomSnapshot, enemy: Enemy): Estimate =>
  enemy === 'king' ? snapshot.king : snapshot.rivals[enemy];

/** An enemy is `weaker` only if half the army is sure to come home; a sure win beyond that is `costly`. */
export function odds(men: number, { low, high }: Estimate): 'weaker' | 'costly' | 'even' | 'stronger' {
  if (toll(high) <= men) return 2 * toll(high) <= men ? 'weaker' : 'costly';
  return toll(low) > men ? 'stronger' : 'even';
}
