import { total } from '../rules/troops.ts';
import { TROOPS, type Castle, type ConquestCommand, type ConquestSnapshot } from '../rules/types.ts';

/** What a castle can produce. An item's place in the list is its key on the keyboard. */
export const ITEMS = ['level', ...TROOPS] as const;
export type Item = (typeof ITEMS)[number];

/** An order that changes a castle's queue. */
export type QueueOrder = Extract<ConquestCommand, { castle: number }>;

export const produce = (castle: number, item: Item): QueueOrder =>
  item === 'level' ? { type: 'upgrade', castle } : { type: 'train', castle, troop: item };

/** Whether no rival is left, so that the advisor may be asked to finish. */
export const onlyNeutralsLeft = ({ dukes, seat }: ConquestSnapshot): boolean =>
  dukes.every((duke) => duke.out !== (duke.id === seat));

export const castlesOf = ({ castles, seat }: ConquestSnapshot): Castle[] =>
  castles.filter((castle) => castle.owner === seat);

/** The other dukes' troops on the way to each of the player's castles, and the turns until the first arrive. */
export function threats({ armies, castles, seat, turn }: ConquestSnapshot): Map<number, Threat> {
  const found = new Map<number, Threat>();
  for (const { owner, to, waiting, marching, nextArrival } of armies) {
    if (owner === seat || castles[to].owner !== seat) continue;
    const { troops = 0, count = Infinity } = found.get(to) ?? {};
    found.set(to, {
      troops: troops + total(waiting) + total(marching),
      count: Math.min(count, nextArrival - turn),
    });
  }
  return found;
}

/** The turns are named `count`, since they choose the plural. */
export type Threat = { troops: number; count: number };

/** Whether the step waits for a castle to be picked on the map. */
export const aiming = ({ step }: Plan): boolean => ['target', 'quick', 'rally'].includes(step);

/** An order being prepared in the dock. */
export interface Plan {
  step: 'attacks' | 'target' | 'troops' | 'quick' | 'standing' | 'rally';
  /** Whether it follows a pointer, and ends when that is lifted. */
  dragged?: boolean;
  from: number;
  /** The castle aimed at. It is `from` until the player has moved to another. */
  to: number;
}
