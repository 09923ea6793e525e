import type { Preview } from '../rules/plan.ts';
import type { DukedomSnapshot, Enemy, Estimate } from '../rules/types.ts';
import { toll } from '../rules/war.ts';

/** The level of each thing that a forecast may say. Its text is the string `steward.omen.<name>`. */
export const WARNING_LEVELS = {
  starve: 'danger',
  giveaway: 'danger',
  likely: 'danger',
  treason: 'danger',
  slaughter: 'danger',
  possible: 'warning',
  barren: 'warning',
  safe: 'safe',
} as const;

export type Warning = keyof typeof WARNING_LEVELS;

/** Those who starve or serve the King do not march. */
export const armySize = ({ left, amounts }: Preview): number => Math.max(0, left.peasants - amounts.service);

export const estimateOf = (snapshot: DukedomSnapshot, enemy: Enemy): Estimate =>
  enemy === 'king' ? snapshot.king : snapshot.rivals[enemy];

/** An enemy is `weaker` only if half the army is sure to come home; a sure win beyond that is `costly`. */
export function odds(men: number, { low, high }: Estimate): 'weaker' | 'costly' | 'even' | 'stronger' {
  if (toll(high) <= men) return 2 * toll(high) <= men ? 'weaker' : 'costly';
  return toll(low) > men ? 'stronger' : 'even';
}

/** The gravest thing that a plan would bring about. */
export function gravestWarning(snapshot: DukedomSnapshot, preview: Preview, attack: Enemy | null): Warning {
  const { starved, famine, amounts, offer, harvest, need } = preview;
  if (starved) return 'starve';
  if (amounts.sell && !offer) return 'giveaway';
  if (famine === 'likely') return 'likely';
  if (attack === 'king') return 'treason';
  if (attack !== null && odds(armySize(preview), estimateOf(snapshot, attack)) !== 'weaker')
    return 'slaughter';
  if (famine) return 'possible';
  // A full granary hides, for a year or two, that the fields no longer feed the people.
  return harvest.expected < need ? 'barren' : 'safe';
}
