import type { DefenseCommand } from '../rules/commands.ts';
import { invasion, routesOf } from '../rules/flow.ts';
import { isOneOf, WORKS } from '../rules/kinds.ts';
import { allBuildings } from '../rules/quote.ts';
import type { BuildingView, DefenseSnapshot } from '../rules/view.ts';
import { covers } from './queries.ts';
import { Threats } from './threats.ts';

/** A farm or a mine pays after a wave, and after the last there is nothing left to buy. */
function hasPaidItsLast({ wave, waves, quest }: DefenseSnapshot, { kind }: BuildingView) {
  const wanted = quest?.state === 'open' && quest.kind === `${kind}s`;
  return wave + 1 === waves && isOneOf(WORKS, kind) && !wanted;
}

/** A tower that reaches no enemy's way, on foot or by air. */
const isIdle = (view: DefenseSnapshot, tower: BuildingView) =>
  !view.routes.some((route) => route.some((step) => covers(tower, step))) &&
  !new Threats(view).ofTower(tower).some(Boolean);

/** Whether enemies would take another way without the building. */
function steersEnemies(view: DefenseSnapshot, building: BuildingView) {
  const others = allBuildings(view).filter((other) => other !== building);
  return JSON.stringify(routesOf(view.map, invasion(view, others))) !== JSON.stringify(view.routes);
}

/** Between waves, the sale of a building that will do no more good. */
export function sale(view: DefenseSnapshot): DefenseCommand | undefined {
  const useless = [
    ...view.buildings.filter((building) => hasPaidItsLast(view, building)),
    ...view.towers.filter((tower) => isIdle(view, tower)),
  ].find((building) => building.seat === view.seat && !steersEnemies(view, building));
  return useless && { type: 'sell', id: useless.id };
}
