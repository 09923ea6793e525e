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

/** An attack being planned in the dialog. */
export interface Plan {
  step: 'attacks' | 'target' | 'troops';
  from: number;
  /** The castle aimed at. It is `from` until the player has moved to another. */
  to: number;
}
