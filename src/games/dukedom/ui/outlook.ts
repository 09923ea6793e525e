import type { Preview } from '../rules/plan.ts';
import type { DukedomSnapshot, Enemy, Estimate } from '../rules/types.ts';
import { toll } from '../rules/war.ts';

/** Those who starve or serve the King do not march. */
export const army = ({ left, amounts }: Preview): number => Math.max(0, left.peasants - amounts.service);

export const scouted = (now: DukedomSnapshot, enemy: Enemy): Estimate =>
  enemy === 'king' ? now.king : now.rivals[enemy];

/** An enemy is `weaker` only if half the army is sure to come home; a sure win beyond that is `costly`. */
export function odds(men: number, { low, high }: Estimate): 'weaker' | 'costly' | 'even' | 'stronger' {
  if (toll(high) <= men) return 2 * toll(high) <= men ? 'weaker' : 'costly';
  return toll(low) > men ? 'stronger' : 'even';
}

/** The gravest thing that a plan would bring about: its level, and the end of its string's key. */
export function omen(
  now: DukedomSnapshot,
  preview: Preview,
  attack: Enemy | null,
): [level: string, name: string] {
  const { starved, famine, amounts, offer, harvest, need } = preview;
  if (starved) return ['danger', 'starve'];
  if (amounts.sell && !offer) return ['danger', 'giveaway'];
  if (famine === 'likely') return ['danger', 'likely'];
  if (attack === 'king') return ['danger', 'treason'];
  if (attack !== null && odds(army(preview), scouted(now, attack)) !== 'weaker')
    return ['danger', 'slaughter'];
  if (famine) return ['warning', 'possible'];
  // A full granary hides, for a year or two, that the fields no longer feed the people.
  return harvest.expected < need ? ['warning', 'barren'] : ['safe', 'safe'];
}
