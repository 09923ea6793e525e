import { arrivalTurn } from './marching.ts';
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
  /** The least health that its garrison has after any arrival. */
  lowestHealth: number;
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
  const future = { castle, falls: 0, lowestHealth: Infinity };
  for (const [turn, groups] of [...waves].sort(([a], [b]) => a - b)) {
    receive({ numbers, dukes, turn }, castle, groups, ({ type }) => {
      if (type === 'capture') future.falls = turn;
    });
    // A battle is announced before its dead are removed, so they are counted only now.
    future.lowestHealth = Math.min(future.lowestHealth, health(view, castle));
  }
  return future;
}
