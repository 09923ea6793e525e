import type { DefenseCommand } from '../rules/commands.ts';
import { minBy, sameCell } from '../rules/ground.ts';
import { routesWith } from '../rules/preview.ts';
import { allBuildings } from '../rules/quote.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import { gateLine } from './gates.ts';
import { countOf, covers, isLegal } from './queries.ts';
import { Threats } from './threats.ts';

const MOST_WALLS = 8;
/** A wall must bring the danger down to this share. */
const WORTH_A_WALL = 0.97;
/** Bounds the walls that are tried, by the work for each. Only a map far larger than a mission's reaches it. */
const MOST_WORK = 2e7;

/** A wall that keeps enemies longer under fire, without sealing their way. */
export function detour(view: DefenseSnapshot): DefenseCommand | undefined {
  const line = gateLine(view);
  const walls = countOf(
    view.buildings,
    (it) => it.kind === 'wall' && !line.some((cell) => sameCell(cell, it)),
  );
  if (walls >= Math.min(MOST_WALLS, view.wave)) return;
  const steps = view.routes.flat();
  const bar = WORTH_A_WALL * new Threats(view).danger();
  const workEach = (steps.length + view.map.join('').length) * (allBuildings(view).length + 20);
  const orders = steps
    .slice(0, MOST_WORK / workEach)
    .filter((cell, index) => steps.findIndex((step) => sameCell(step, cell)) === index)
    .filter((cell) => view.towers.some((tower) => covers(tower, cell)))
    .map((cell) => ({ type: 'build', kind: 'wall', ...cell }) as const)
    .filter((order) => isLegal(view, order));
  return minBy(orders, (wall) => {
    const routes = routesWith(view, 'wall', wall);
    const blocks = [wall, ...allBuildings(view).filter(({ kind }) => kind !== 'gate')];
    const longer = routes.flat();
    if (longer.length <= steps.length || longer.some((step) => blocks.some((block) => sameCell(step, block))))
      return Infinity;
    const danger = new Threats(view, routes).danger();
    return danger < bar ? danger : Infinity;
  });
}
