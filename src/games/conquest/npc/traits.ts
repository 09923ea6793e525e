import { TROOPS, type Character, type Troop } from '../rules/types.ts';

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
  /** The level that it builds up to, whether or not that pays. */
  leastLevel?: number;
  troops: readonly Troop[];
  /** The share of a garrison's health that an attack must take before the castle drops all else for spearmen. */
  nerve: number;
  /** What another duke's castle is worth to it, against a neutral one. */
  envy: number;
  /** A duke whom it attacks first, and in spite of any truce. */
  foe?: number | null;
  /** Castles that it wants as much as a foe's. */
  prizes?: number[];
}

/** The planner at its best, which gives the hints and plays for an absent player. */
export const ADVISOR: Traits = {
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
  nerve: 0.5,
  envy: 2,
};
const hard: Traits = {
  ...ADVISOR,
  pace: 30,
  batch: 3,
  allies: 4,
  truce: 200,
  reserve: 10,
  guard: 0.3,
  margin: 0.3,
};
const normal: Traits = {
  ...hard,
  pace: 43,
  batch: 2,
  allies: 3,
  truce: 450,
  cunning: false,
  reserve: 15,
  guard: 0,
  margin: 0,
  patience: 6,
};
const easy: Traits = {
  ...normal,
  pace: 90,
  batch: 1,
  troops: ['spearman', 'knight'],
  truce: 1200,
  defends: false,
};

export const LEVELS = { easy, normal, hard };

/** How each character bends its level. The avenger's part is its `foe`. */
export const TEMPERS: Record<Character, (level: Traits) => Partial<Traits>> = {
  raider: ({ truce }) => ({ truce: truce * 0.7, envy: 8 }),
  builder: ({ truce, guard }) => ({ truce: truce * 1.1, patience: 55, leastLevel: 2, guard: guard + 0.4 }),
  avenger: () => ({}),
  settler: ({ truce }) => ({ truce: truce * 1.3, envy: 0.5 }),
};
