/*
 * A year goes: `plan` (trade, food, sowing, harvest, dues), perhaps an event's `choose`, perhaps a war's
 * `fight` or `retreat` round by round. Then it closes: `turn` rises by one and `report` tells of it.
 *
 * deck.ts lists the events and the keys of their strings. Every other code has its string in
 * locales/<language>/dukedom.json:
 *   level.<level>, message.<code>          with {count} and {rival}; some have plural forms
 *   catastrophe.<kind>, ledger.<cause>     short labels
 *   refused.<reason>                       with {min} and {max} for a field of the plan
 *   moment.<code>                          with {count} and {rival}; some have plural forms
 *   ending.<cause>.title, ….text           with {name}, {age} and {year}
 */
import type { Snapshot } from '../../../engine/contract.ts';
import type { RandomState } from '../../../engine/random.ts';
import type { ALL_ENDINGS, CATASTROPHES, CAUSES, FIELDS, MESSAGES, MOMENTS, STOCKS } from './codes.ts';
import type { Goal, GoalStatus } from './goal.ts';
import type { Difficulty, Numbers } from './numbers.ts';

export type Field = (typeof FIELDS)[number];
export type Stock = (typeof STOCKS)[number];
export type Cause = (typeof CAUSES)[number];
export type Ending = (typeof ALL_ENDINGS)[number];
export type Catastrophe = (typeof CATASTROPHES)[number];
export type MessageCode = keyof typeof MESSAGES;
export type Stocks = Record<Stock, number>;
/** A rival's id, or the King. */
export type Enemy = number | 'king';

export interface Setup {
  seed: string;
  difficulty: Difficulty;
  /** Left out, one is made up. */
  name?: string | null;
  /** A scenario's whole table, in place of the difficulty's. */
  numbers?: Numbers;
  goal?: Goal;
}

/** A year's decisions. An amount left out is 0. */
export interface Plan {
  /** Acres. */
  sell?: number;
  /** Acres. */
  buy?: number;
  /** Peasants lent to the King for the year. They eat, but neither plant nor fight. */
  service?: number;
  /** Bushels, for all the peasants together. */
  food?: number;
  /** Acres. */
  plant?: number;
  /** Bushels, at even odds. */
  wager?: number;
  /** Bushels for the King. */
  gift?: number;
  attack?: Enemy | null;
}

export type DukedomCommand = { seat?: number } & (
  | ({ type: 'plan' } & Plan)
  /** `choice` is the `id` of one of the pending event's choices. */
  | { type: 'choose'; choice: string }
  | { type: 'fight' }
  /** Calls off an attack at no cost, or gives raiders the war's `tribute`. */
  | { type: 'retreat' }
);

/** Signed changes. `rival` is to the strength of the event's rival, in percent. */
export type Effects = Partial<Record<Stock | 'kingAttitude' | 'peasantAttitude' | 'rival', number>>;

export interface Choice {
  id: string;
  /** What it surely costs and gains. */
  effects: Effects;
  /** What befalls besides, `chance` times in 100. */
  risk?: { chance: number; effects: Effects };
}

/** In the deck, grain is in bushels a peasant, and land and peasants are in percent. */
export interface Card {
  id: string;
  choices: Choice[];
}

/** An event that awaits its answer, with its effects in bushels, acres and heads. */
export interface Dilemma {
  id: string;
  /** The id of the rival whom its text may name. */
  rival: number;
  choices: (Choice & { affordable: boolean })[];
}

export interface War {
  enemy: Enemy;
  /** The player was attacked. An attack by the player opens with its first round fought. */
  defending: boolean;
  round: number;
  /** Those still standing. In battle the enemy's true number shows. */
  men: number;
  enemyMen: number;
  /** The dead so far. */
  lost: number;
  slain: number;
  /** What raiders take unless they are beaten; zeros in an attack. */
  tribute: { grain: number; land: number };
  result: 'won' | 'lost' | 'retreated' | null;
}

export interface Message {
  level: 'notice' | 'warning' | 'danger';
  code: MessageCode;
  count: number;
  /** A rival's id. */
  rival: number | null;
}

export interface Report {
  /** The first year is 1. */
  year: number;
  opening: Stocks;
  /** Signed, never zero, in the order they befell. With `opening` they add up to the stocks that follow. */
  ledger: { stock: Stock; cause: Cause; amount: number }[];
  planted: number;
  /** Bushels an acre, before any catastrophe. */
  yield: number;
  catastrophe: Catastrophe | null;
  /** `choice` is null until it is made. */
  event: { id: string; rival: number; choice: string | null; mishap: boolean } | null;
  war: War | null;
}

/** Something for the ending's story. */
export interface Moment {
  year: number;
  code: (typeof MOMENTS)[number];
  count: number;
  rival: number | null;
}

export interface Standing extends Stocks {
  /** From 0, which ends the reign, to 100. */
  kingAttitude: number;
  peasantAttitude: number;
}

/** What the state and the snapshot have in common. */
export interface Estate extends Standing {
  name: string;
  difficulty: Difficulty;
  numbers: Numbers;
  /** Which command is awaited: `plan`; `choose`; `fight` or `retreat`; none. */
  phase: 'plan' | 'event' | 'war' | 'over';
  age: number;
  buyPrice: number;
  /** The offer for the first acres sold; see `previewPlan`. */
  sellPrice: number;
  lastYield: number | null;
  /** After a failed attack on the King, his attitude falls yearly until it is back at `numbers.pardon`. */
  disgraced: boolean;
  /** The year under way, in the phases `event` and `war`. */
  current: Report | null;
  /** The last year that closed. */
  report: Report | null;
  /** Of that year and of the present state, the gravest first. */
  messages: Message[];
  /** By turn: the start, then the end of each year. */
  history: Standing[];
  moments: Moment[];
  ending: Ending | null;
  goal?: Goal;
}

/** A scouts' report: the true strength lies from `low` to `high`, and `estimate` is their best guess. */
export interface Estimate {
  estimate: number;
  low: number;
  high: number;
}

export interface DukedomSnapshot extends Snapshot, Estate {
  mode: 'dukedom';
  /** A beaten rival is a `vassal`: no raids, no men for the King, and not to be attacked again. */
  rivals: ({ id: number; name: string; vassal: boolean } & Estimate)[];
  /** The King's host, with the men whom the free dukes owe him. */
  king: Estimate;
  /** The largest enemy that all the peasants together would beat, to the last man. */
  might: number;
  event: Dilemma | null;
  war: War | null;
  goal?: GoalStatus;
}

export interface DukedomState extends Estate {
  seed: string;
  turn: number;
  random: RandomState;
  deck: Card[];
  /** The events met since the deck was last full. */
  seen: string[];
  /** `error` is by how many percent the scouts are wrong this year. */
  rivals: { name: string; vassal: boolean; strength: number; error: number }[];
  king: { strength: number; error: number };
  /** What this year's plan has yet to do. */
  orders: { attack: Enemy | null; service: number };
  /** The engine keeps this, and ends the game at the deadline. */
  scenario?: { deadline?: number };
}

export type DukedomEvent =
  | { type: 'harvest'; bushels: number; catastrophe: Catastrophe | null }
  | { type: 'dilemma'; id: string }
  | { type: 'chosen'; id: string; choice: string; mishap: boolean }
  /** A war opened, a round was fought, or it ended, in which case it has a `result`. */
  | { type: 'battle'; war: War }
  | { type: 'year'; year: number }
  | { type: 'ending'; cause: Ending };

export interface Dukedom {
  setup: Setup;
  state: DukedomState;
  command: DukedomCommand;
  snapshot: DukedomSnapshot;
  event: DukedomEvent;
}
