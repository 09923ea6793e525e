import type { Road } from './routes.ts';
import { noTroops } from './troops.ts';
import { TROOPS } from './types.ts';
import type { Army, Column, ConquestState, Numbers, Troop, Troops } from './types.ts';

export const travelTurns = (numbers: Numbers, troop: Troop, distance: number): number =>
  Math.ceil(distance / numbers.troops[troop].speed);

/** How many of a column have passed the door by the end of a turn. */
export const departed = (numbers: Numbers, { slot, count }: Column, turn: number): number =>
  Math.max(0, Math.min(count, (turn + 1) * numbers.doorRate - slot));

/** The turn on which a column's troop number `index` reaches the wall. */
export const arrivalTurn = (numbers: Numbers, column: Column, distance: number, index = 0): number =>
  Math.floor((column.slot + index) / numbers.doorRate) + travelTurns(numbers, column.troop, distance);

/** All of an army, waiting or marching. */
export function armyTroops(army: Army): Troops {
  const troops = noTroops();
  for (const { troop, count } of army.columns) troops[troop] += count;
  return troops;
}

/** Moves troops from a garrison to its door, and gives everyone waiting there a slot, slowest first. */
export function send(
  state: Pick<ConquestState, 'numbers' | 'turn' | 'castles' | 'armies'>,
  order: Omit<Army, keyof Road | 'columns'>,
  road: Road,
  troops: Troops,
) {
  const { numbers, turn } = state;
  const castle = state.castles[order.from];
  const leaving = state.armies.filter((army) => army.from === order.from);
  let sent = leaving.find((army) => army.owner === order.owner && army.to === order.to);
  if (!sent) {
    sent = { ...order, ...road, columns: [] };
    state.armies.push(sent);
  }

  const waiting: (Column & { army: Army })[] = [];
  for (const army of leaving) {
    army.columns = army.columns.filter((column) => {
      const gone = departed(numbers, column, turn);
      if (gone < column.count) waiting.push({ ...column, count: column.count - gone, army });
      column.count = gone;
      return gone;
    });
  }
  for (const troop of TROOPS) {
    if (!troops[troop]) continue;
    castle.troops[troop] -= troops[troop];
    // The wounded are the last to leave.
    if (!castle.troops[troop]) castle.wounds[troop] = 0;
    waiting.push({ troop, slot: Number.MAX_SAFE_INTEGER, count: troops[troop], army: sent });
  }

  waiting.sort((a, b) => numbers.troops[a.troop].speed - numbers.troops[b.troop].speed || a.slot - b.slot);
  let slot = (turn + 1) * numbers.doorRate;
  for (const { army, troop, count } of waiting) {
    const last = army.columns.at(-1);
    if (last?.troop === troop && last.slot + last.count === slot) last.count += count;
    else army.columns.push({ troop, slot, count });
    slot += count;
  }
}

/** Takes this turn's arrivals off the road, and returns them by castle and then by duke. */
export function march(state: ConquestState): Map<number, Map<number, Troops>> {
  const { numbers, turn } = state;
  const arrivals = new Map<number, Map<number, Troops>>();
  for (const army of state.armies) {
    let spent = false;
    for (const column of army.columns) {
      const count = departed(numbers, column, turn - travelTurns(numbers, column.troop, army.distance));
      if (!count) continue;
      const atWall = arrivals.get(army.to) ?? new Map<number, Troops>();
      const group = atWall.get(army.owner) ?? noTroops();
      arrivals.set(army.to, atWall.set(army.owner, group));
      group[column.troop] += count;
      column.slot += count;
      column.count -= count;
      spent ||= !column.count;
    }
    if (spent) army.columns = army.columns.filter((column) => column.count);
  }
  if (arrivals.size) state.armies = state.armies.filter((army) => army.columns.length);
  return arrivals;
}
