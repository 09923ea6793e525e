import { TROOPS, type Troop } from '../rules/types.ts';

/** All that tells one level of play from another. No level gets more gold or stronger troops. */
export interface Traits {
  /** Turns between two looks at the map. */
  pace: number;
  /** Troops that it queues in a castle at one look. */
  batch: number;
  /** Castles that may join in one attack or defence. */
  allies: number;
  /** The turn before which it marches on no duke's castle. */
  truce: number;
  /** Whether it relieves its castles. */
  defends: boolean;
  /** Whether it times its attacks, and waits until rivals have weakened each other. */
  cunning: boolean;
  /** Idle troops that pile up behind the front before it moves them. */
  reserve: number;
  /** The share of a nearby rival's strength that it keeps spearmen at home for. */
  guard: number;
  /** The share of it that it adds to an attack, so as to keep what it takes. */
  margin: number;
  /** The time within which a level must pay for itself, in spearmen's training times. It grows with the game. */
  patience: number;
  troops: readonly Troop[];
}

const hard: Traits = {
  pace: 3,
  batch: 2,
  allies: 8,
  truce: 0,
  defends: true,
  cunning: true,
  reserve: 3,
  guard: 0.9,
  margin: 0.7,
  patience: 35,
  troops: TROOPS,
};
const normal: Traits = {
  ...hard,
  pace: 25,
  allies: 3,
  truce: 450,
  cunning: false,
  reserve: 15,
  guard: 0,
  margin: 0,
};
const easy: Traits = {
  ...normal,
  pace: 50,
  batch: 1,
  troops: ['spearman', 'knight'],
  allies: 2,
  truce: 1200,
  defends: false,
};

export const LEVELS = { easy, normal, hard };
