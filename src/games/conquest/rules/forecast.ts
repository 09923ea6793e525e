import { arrivalTurn, send } from './marching.ts';
import { findRoad, type Atlas } from './routes.ts';
import { might, noTroops, total } from './troops.ts';
import { receive } from './turn.ts';
import type { Army, Castle, ConquestState, Troops } from './types.ts';

/** What every player sees. A snapshot is one, and so is the state. */
export type View = Pick<ConquestState, 'turn' | 'numbers' | 'dukes' | 'castles' | 'armies'>;

export interface Future {
  /** The castle once the last troop has arrived. */
  castle: Castle;
  /** The turn on which it last changes hands, or 0 if it never does. */
  falls: number;
  /** The least health that its garrison has after any assault. */
  ebb: number;
}

export interface Forecast {
  /** The turns on which the first and the last of the proposed troops arrive. */
  firstArrival: number;
  lastArrival: number;
  /** Who holds the target, and with what, once every troop bound for it has arrived. */
  owner: number | null;
  garrison: Troops;
}

export const health = ({ numbers }: View, castle: Castle): number =>
  might(numbers, castle.troops, 'health') - total(castle.wounds);

/**
 * Plays out the armies that march on a castle, by the real rules, as if nobody trained or sent any more.
 * A column that takes over `detail` turns to arrive is fought in that many lumps, which bounds the work.
 */
export function project(view: View, target: Castle, armies: Army[], detail = Infinity): Future {
  const { numbers, dukes } = view;
  const waves = new Map<number, Map<number, Troops>>();
  for (const { owner, columns, distance } of armies) {
    for (const column of columns) {
      const lump = numbers.doorRate * (1 + Math.floor(column.count / numbers.doorRate / detail));
      for (let index = 0, count; index < column.count; index += count) {
        count = Math.min(column.count - index, lump - ((column.slot + index) % numbers.doorRate));
        const turn = arrivalTurn(numbers, column, distance, index);
        const groups = waves.get(turn) ?? new Map<number, Troops>();
        const group = groups.get(owner) ?? noTroops();
        waves.set(turn, groups.set(owner, group));
        group[column.troop] += count;
      }
    }
  }
  const castle = { ...target, troops: { ...target.troops }, queue: [] };
  const future = { castle, falls: 0, ebb: Infinity };
  for (const [turn, groups] of [...waves].sort(([a], [b]) => a - b)) {
    receive({ numbers, dukes, turn }, castle, groups, ({ type }) => {
      if (type === 'capture') future.falls = turn;
      future.ebb = Math.min(future.ebb, health(view, castle));
    });
  }
  return future;
}

/**
 * What would come of sending troops from one or more castles now, or null if none would leave. Each send is
 * its castle's owner's. It changes nothing. Pass an `atlas` from `createAtlas` to spare finding roads again.
 */
export function forecast(
  view: View,
  sends: { from: number; troops: Partial<Troops> }[],
  to: number,
  atlas: Atlas = (from) => findRoad(view.castles, from, to),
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
    send({ numbers, turn, castles, armies }, { owner, from, to }, atlas(from, to), left);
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
