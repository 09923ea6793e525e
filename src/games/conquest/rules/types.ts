import type { Snapshot } from '../../../engine/contract.ts';
import type { RandomState } from '../../../engine/random.ts';

export const TROOPS = ['spearman', 'knight', 'catapult'] as const;
export const DOORS = ['north', 'east', 'south', 'west'] as const;
export const CONTROLLERS = ['human', 'easy', 'normal', 'hard', 'master', 'classic'] as const;
export const CHARACTERS = ['raider', 'builder', 'avenger', 'settler'] as const;
/** A castle's side, in cells. */
export const CASTLE_SIZE = 7;

export type Troop = (typeof TROOPS)[number];
export type Troops = Record<Troop, number>;
export type Door = (typeof DOORS)[number];
export type Controller = (typeof CONTROLLERS)[number];
export type Character = (typeof CHARACTERS)[number];
export type Point = [x: number, y: number];

export interface TroopNumbers {
  cost: number;
  turns: number;
  speed: number;
  health: number;
  damage: number;
}

/** A rule set. Each game carries its own copy, so that tuning never alters a stored game. */
export interface Numbers {
  troops: Record<Troop, TroopNumbers>;
  /** Gold a turn for each level. */
  income: number;
  neutralIncome: number;
  /** Troops that pass a door in a turn. */
  doorRate: number;
  levelCost: number;
  levelTurns: number;
  levelTurnsEach: number;
  /** Percent by which each level after the first speeds training. */
  drill: number;
  /** Percent by which each level toughens a garrison against all but catapults. */
  walls: number;
  /** Percent of their damage that knights lose against a garrison with a spearman in it. */
  pikes: number;
  /** Troops in a new neutral castle, for each one that is rolled. */
  levy: number;
}

export interface QueueItem {
  item: Troop | 'level';
  elapsed: number;
  duration: number;
  cost: number;
}

export interface Duke {
  id: number;
  name: string;
  controller: Controller;
  /** How an `easy`, `normal` or `hard` duke likes to play. Games of the first edition have none. */
  character?: Character;
  /** No castle, and no troops on the way. */
  out: boolean;
  /** The turn on which they resigned from an online game. */
  resignedOn?: number;
}

export interface Castle {
  id: number;
  name: string;
  x: number;
  y: number;
  door: Door;
  owner: number | null;
  dukeName: string;
  level: number;
  gold: number;
  troops: Troops;
  /** Damage carried by the foremost defender of each kind. */
  wounds: Troops;
  queue: QueueItem[];
  /** A standing order: the troop to queue whenever the queue is empty. */
  train: Troop | null;
  /** A standing order: the castle to which each new troop is sent. */
  rally: number | null;
}

/**
 * Troops of one kind that pass a door one after another. A door has `doorRate` slots a turn: the column's
 * troop `i` leaves on turn `floor((slot + i) / doorRate)` and arrives `ceil(distance / speed)` turns later.
 * A column holds those still waiting too, and drops those that have arrived.
 */
export interface Column {
  troop: Troop;
  slot: number;
  count: number;
}

/** All that one duke has on the way from one castle to another. */
export interface Army {
  owner: number;
  from: number;
  to: number;
  /** Cells joined by straight lines that miss every castle, from outside the door to the target's wall. */
  route: Point[];
  /** The route's length along rows and columns. */
  distance: number;
  columns: Column[];
}

export interface ArmySnapshot extends Army {
  waiting: Troops;
  marching: Troops;
  nextArrival: number;
  lastArrival: number;
}

/** How the dukes stood on one turn, by seat. */
export interface Standing {
  turn: number;
  castles: number[];
  /** The damage that all of a duke's troops deal, in garrisons and on the way. */
  strength: number[];
}

/** What NPCs remember. No rule reads it, so a replay can leave it untouched. */
export interface Minds {
  random: RandomState;
  /** By seat: the turns on which a classic NPC next trains, attacks and levels up. */
  timers: number[][];
  /** Which edition of the levels plays this game. A game of the first edition, or with no level in it, has none. */
  edition?: number;
  /** By seat: the duke who last marched on an avenger, or null. It comes with `edition`. */
  grudges?: (number | null)[];
}

/** What wins a scenario, in place of the usual end. */
export type Goal =
  | { type: 'conquer' }
  | { type: 'capture'; castles: number[] }
  | { type: 'hold'; castle: number; turns: number }
  | { type: 'survive'; turns: number };

/** A goal, and how it stands. */
export type GoalStatus = Goal & {
  /** Whose it is: the first human's, or else the first duke's. */
  seat: number;
  /** Out of `target`, in castles held or in turns. */
  progress: number;
  target: number;
  result: 'met' | 'missed' | null;
};

/** What a scenario adds to a castle on a turn, whoever holds it then. */
export interface Grant {
  turn: number;
  castle: number;
  troops: Troops;
  gold: number;
}

export interface ConquestState {
  seed: string;
  turn: number;
  rules: string;
  numbers: Numbers;
  gridWidth: number;
  gridHeight: number;
  winner: number | null;
  dukes: Duke[];
  castles: Castle[];
  armies: Army[];
  history: Standing[];
  /** Turns between two standings. It doubles whenever the history is thinned. */
  historyStep: number;
  minds: Minds;
  goal?: GoalStatus;
  grants?: Grant[];
  /** An online game, which is played by `withMatchRules`. Snapshots leave it out, since earlier pages would. */
  isMatch?: true;
  /** The engine adds this, with a scenario's texts, and ends the game at its deadline. */
  scenario?: { deadline?: number };
}

export interface ConquestSnapshot extends Snapshot {
  mode: 'conquest';
  seed: string;
  rules: string;
  numbers: Numbers;
  gridWidth: number;
  gridHeight: number;
  dukes: Duke[];
  castles: Castle[];
  armies: ArmySnapshot[];
  /** Evenly spaced from turn 0, then the last turn of a finished game. Frozen, and shared by snapshots. */
  history: Standing[];
  /** Only a scenario that sets a goal or a deadline has one. */
  goal?: GoalStatus;
}

export type ConquestCommand = { seat?: number } & (
  | { type: 'train'; castle: number; troop: Troop }
  | { type: 'upgrade' | 'cancelAll'; castle: number }
  | { type: 'standing'; castle: number; train?: Troop | null; rally?: number | null }
  | { type: 'cancel'; castle: number; index?: number }
  | { type: 'send'; from: number; to: number; troops: Partial<Troops> }
);

export type ConquestEvent =
  | { type: 'send'; owner: number; from: number; to: number; troops: Troops }
  | { type: 'produce'; castle: number; item: Troop | 'level' }
  | {
      type: 'battle';
      castle: number;
      attacker: number;
      defender: number | null;
      fallen: number;
      slain: number;
    }
  | { type: 'capture'; castle: number; previousOwner: number | null; owner: number }
  | { type: 'out'; duke: number }
  | { type: 'grant'; castle: number; troops: Troops; gold: number };

export type Emit = (event: ConquestEvent) => void;
