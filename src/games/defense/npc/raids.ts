import type { DefenseCommand } from '../rules/commands.ts';
import { RAIDERS } from '../rules/kinds.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import { isLegal, sum } from './survey.ts';

/** The share of its income that the advisor spends on attackers. */
const DARING = 0.4;
/** The wave of the first boss. Until that is beaten, a defence can spare nothing. */
const SETTLED = 5;

/** In a duel, what is left of this wave's budget, spent on the kind that adds most to its income. */
export function raid(
  view: DefenseSnapshot,
  daring = view.wave < SETTLED ? 0 : DARING,
): DefenseCommand | undefined {
  const { sent, numbers, income } = view;
  if (!sent) return;
  const spent = sum(RAIDERS, (kind) => (sent[kind] ?? 0) * numbers.raiders[kind].gold);
  const budget = Math.min(view.gold, income.gold * daring - spent);
  return RAIDERS.map((kind): DefenseCommand => {
    const { gold, most } = numbers.raiders[kind];
    return { type: 'send', kind, count: Math.min(most - (sent[kind] ?? 0), Math.floor(budget / gold)) };
  }).find((order) => isLegal(view, order));
}
