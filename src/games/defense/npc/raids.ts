import type { DefenseCommand } from '../rules/commands.ts';
import { RAIDERS } from '../rules/kinds.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import { isLegal, sum } from './queries.ts';

/** The share of its income that the advisor spends on attackers. */
const RAID_SHARE = 0.4;
/** The wave of the first boss. Until that is beaten, a defence can spare nothing. */
const FIRST_BOSS_WAVE = 5;

/** In a duel, what is left of this wave's budget, spent on the kind that adds most to its income. */
export function raid(
  view: DefenseSnapshot,
  raidShare = view.wave < FIRST_BOSS_WAVE ? 0 : RAID_SHARE,
): DefenseCommand | undefined {
  const { sent, numbers, income } = view;
  if (!sent) return;
  const spent = sum(RAIDERS, (kind) => (sent[kind] ?? 0) * numbers.raiders[kind].gold);
  const budget = Math.min(view.gold, income.gold * raidShare - spent);
  return RAIDERS.map((kind): DefenseCommand => {
    const { gold, most } = numbers.raiders[kind];
    return { type: 'send', kind, count: Math.min(most - (sent[kind] ?? 0), Math.floor(budget / gold)) };
  }).find((order) => isLegal(view, order));
}
