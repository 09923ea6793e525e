import type { DefenseCommand } from '../rules/commands.ts';
import { minBy, distance, middle } from '../rules/ground.ts';
import { GROUND } from '../rules/kinds.ts';
import { quote } from '../rules/quote.ts';
import { yieldOf } from '../rules/stats.ts';
import type { BuildingView, DefenseSnapshot } from '../rules/view.ts';
import { isLegal, plots, sum } from './queries.ts';

/** The most that farms and mines may cost, as a share of what the towers did. */
const MAX_ECONOMY_SHARE = 0.7;
/** Gold that is spent for each unit of food, on the whole. */
export const GOLD_PER_FOOD = 5;
/** Gold that a wave's bounties are counted on to bring. */
const BOUNTIES = 80;

/** A farm or a mine, or a level of one, that will pay for itself before the mission ends. */
export function investment(view: DefenseSnapshot): DefenseCommand | undefined {
  const { income, numbers, bonus, towers, buildings, routes } = view;
  const harvests = (view.waves ?? view.wave + 9) - view.wave - (view.phase === 'building' ? 1 : 0);
  const spent = (list: BuildingView[]) =>
    sum(list, ({ seat, spent }) => (seat === view.seat ? spent.gold : 0));
  if (
    spent(buildings.filter(({ kind }) => kind === 'farm' || kind === 'mine')) >=
    MAX_ECONOMY_SHARE * spent(towers)
  )
    return;
  const hungry = (income.food + view.food / 4) * GOLD_PER_FOOD < income.gold + BOUNTIES;
  for (const kind of hungry ? (['farm', 'mine'] as const) : (['mine'] as const)) {
    const { gold, food } = yieldOf(numbers, bonus, { kind, levels: {} });
    const repaid = (gold + food * GOLD_PER_FOOD) * (harvests - 1);
    const pays = (order: DefenseCommand, percent: number) =>
      isLegal(view, order) && quote(view, order).cost.gold * 100 < repaid * percent;
    const plot = minBy(
      plots(view, kind === 'farm' ? GROUND.soil : GROUND.ore),
      (cell) => -Math.min(...routes.flat().map((step) => distance(middle(step), middle(cell)))),
    );
    if (plot && pays({ type: 'build', kind, ...plot }, 100)) return { type: 'build', kind, ...plot };
    for (const { id } of buildings.filter((building) => building.kind === kind)) {
      const order = { type: 'upgrade', id, line: 'level' } as const;
      if (pays(order, numbers.lines.level.gain)) return order;
    }
  }
}
