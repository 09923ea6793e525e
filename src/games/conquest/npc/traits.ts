import { TROOPS, type Troop } from '../rules/types.ts';

/** All that tells one level of play from another. None of it is a bonus. */
export interface Traits {
  /** Turns between two looks at the map. */
  pace: number;
  /** Troops that it queues in a castle at one look. */
  batch: number;
  /** Attacks that it starts at one look. */
  attacks: number;
  /** Castles that may join in one attack or defence. */
  allies: number;
  /** The turn before which it marches on no duke's castle. */
  truce: number;
  /** Whether it relieves its castles. */
  defends: boolean;
  /** Whether it times attacks, waits for rivals to bleed, and moves reserves up. */
  cunning: boolean;
  /** The share of a nearby rival's strength that it allows for, at home and in attacks. */
  caution: number;
  /** Turns within which a level must pay for itself. */
  patience: number;
  troops: readonly Troop[];
}

const hard: Traits = {
  pace: 3,
  batch: 2,
  attacks: 4,
  allies: 8,
  truce: 0,
  defends: true,
  cunning: true,
  caution: 0.3,
  patience: 240,
  troops: TROOPS,
};
const normal: Traits = { ...hard, pace: 15, attacks: 1, allies: 3, truce: 400, cunning: false, caution: 0 };
const easy: Traits = { ...normal, pace: 40, batch: 1, allies: 2, truce: 900, defends: false };

export const LEVELS = { easy, normal, hard };
