import type { Preview } from '../rules/plan.ts';
import type { DukedomSnapshot, Field } from '../rules/types.ts';
import { ALL } from './draft.ts';
import { favourGained, favourShares } from './promises.ts';

export interface Shortcut {
  /** Its label is the string `steward.quick.<name>`. */
  name: string;
  amount: number;
}

/** What the button beside a field offers, as the plan stands. */
export function shortcutFor(field: Field, snapshot: DukedomSnapshot, preview: Preview): Shortcut {
  const { peasants, land, buyPrice, numbers } = snapshot;
  const { amounts, need, left, ranges, faults } = preview;
  const refused = faults.includes(field);

  if (field === 'food') {
    const allFed = amounts.food === need && !refused;
    return allFed ? { name: 'feast', amount: peasants * numbers.feast } : { name: 'feed', amount: need };
  }
  if (field === 'plant') return { name: 'plant', amount: ALL };
  if (amounts[field] || refused) return { name: 'none', amount: 0 };

  const idleAcres = land - peasants * numbers.acresEach;
  if (field === 'sell') return { name: 'idle', amount: Math.max(0, idleAcres) };
  if (field === 'buy') {
    // Only what the granary can spare, seed included.
    const affordable = Math.floor(left.grain / (buyPrice + numbers.seed));
    return idleAcres < 0
      ? { name: 'enough', amount: Math.min(-idleAcres, affordable) }
      : { name: 'spare', amount: affordable };
  }
  // No more than wins any favour.
  const points = favourGained(snapshot, numbers.mostFavour);
  if (field === 'gift') {
    const useful = (points - favourShares(snapshot, preview).service) * peasants * numbers.giftEach;
    return { name: 'most', amount: Math.min(useful, left.grain) };
  }
  if (field === 'service')
    return { name: 'most', amount: Math.min(ranges.service.max, Math.ceil((points * peasants) / 100)) };
  return { name: 'most', amount: ranges[field].max };
}
