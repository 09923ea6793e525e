import { project, type View } from './forecast.ts';
import { arrivalTurn, send } from './marching.ts';
import { findRoad, type RoadFinder } from './routes.ts';
import { noTroops, total } from './troops.ts';
import type { Troops } from './types.ts';

export interface Forecast {
  /** The turns on which the first and the last of the proposed troops arrive. */
  firstArrival: number;
  lastArrival: number;
  /** Who holds the target, and with what, once every troop bound for it has arrived. */
  owner: number | null;
  garrison: Troops;
}

/**
 * What would come of sending troops from one or more castles now, or null if none would leave. Each send is
 * its castle's owner's. It changes nothing. Pass a `createRoadFinder` result to reuse its roads.
 */
export function forecast(
  view: View,
  sends: { from: number; troops: Partial<Troops> }[],
  to: number,
  roadBetween: RoadFinder = (from) => findRoad(view.castles, from, to),
): Forecast | null {
  const { numbers, turn } = view;
  const castles = [...view.castles];
  // The proposed troops share their doors with those already waiting there.
  const armies = view.armies
    .filter((army) => army.to === to || sends.some(({ from }) => from === army.from))
    .map((army) => ({ ...army, columns: army.columns.map((column) => ({ ...column })) }));
  let firstArrival = Infinity;
  let lastArrival = 0;
  for (const { from, troops } of sends) {
    const { owner } = (castles[from] = structuredClone(castles[from]));
    const left = { ...noTroops(), ...troops };
    if (owner === null || from === to || !total(left)) continue;
    send({ numbers, turn, castles, armies }, { owner, from, to }, roadBetween(from, to), left);
    const army = armies.find((army) => army.from === from && army.to === to && army.owner === owner)!;
    // They are the last of their kind in the army.
    for (const column of [...army.columns].reverse()) {
      const count = Math.min(left[column.troop], column.count);
      if (!count) continue;
      left[column.troop] -= count;
      const arrival = (fromLast: number) =>
        arrivalTurn(numbers, column, army.distance, column.count - fromLast);
      firstArrival = Math.min(firstArrival, arrival(count));
      lastArrival = Math.max(lastArrival, arrival(1));
    }
  }
  if (!lastArrival) return null;
  const bound = armies.filter((army) => army.to === to);
  const { owner, troops } = project(view, castles[to], bound, 1000).castle;
  return { firstArrival, lastArrival, owner, garrison: troops };
}
