import type { DefenseCommand } from '../rules/commands.ts';
import { RAIDERS } from '../rules/kinds.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import { isLegal, sum } from './survey.ts';

/** The share of its income that the advisor spends on attackers, while its castle is whole. */
const DARING = 0.5;

/** In a duel, as many of one kind as its budget for this wave still buys. */
export function raid(view: DefenseSnapshot, daring = DARING): DefenseCommand | undefined {
  const { sent, numbers, income, castle, wave } = view;
  if (!sent) return;
  const spent = sum(RAIDERS, (kind) => (sent[kind] ?? 0) * numbers.raiders[kind].gold);
  const budget = Math.min(view.gold, (income.gold * daring * castle.hp) / castle.maxHp - spent);
  return RAIDERS.map((kind) => {
    const { gold, most } = numbers.raiders[kind];
    return {
      type: 'send',
      kind,
      count: Math.min(most - (sent[kind] ?? 0), Math.floor(budget / gold)),
    } as const;
  }).find((order) => wave && isLegal(view, order));
}
