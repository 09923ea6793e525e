import type { ObjectEntries } from 'valibot';
import type { LocalText } from './local-text.ts';

/** The answer to a command. A `reason` is a stable code, never a sentence. */
export type Verdict = { ok: true } | { ok: false; reason: string };

export interface Command {
  type: string;
  /** Who gives the order. Left out, it is the first human. */
  seat?: number;
}

export type Outcome = 'won' | 'lost' | null;

/** What a scenario tells its player. */
export interface ScenarioView {
  title?: LocalText;
  briefing?: LocalText;
  epilogue?: LocalText;
  /** The last turn. */
  deadline?: number;
  /** What its events have said so far, in order. */
  said: { turn: number; say: LocalText }[];
  /** Whether it was the deadline that ended the game. */
  expired: boolean;
}

export interface Snapshot {
  mode: string;
  turn: number;
  status: 'playing' | 'over';
  /** The seat that this snapshot was taken for. */
  seat: number;
  outcome: Outcome;
  winner: number | null;
  /** Only a game with a title, a briefing, an epilogue, a deadline, events, a goal or changed numbers has one. */
  scenario?: ScenarioView;
  /** How a scenario's goal stands. A game adds what the goal is. */
  goal?: { progress: number; target: number; result: 'met' | 'missed' | null };
}

/** Something that just happened, for the picture, the sound and the screen reader. Never stored. */
export interface GameEvent {
  type: string;
}

/** The types that tell one game from another. */
export interface Shape {
  /** Options that are known to be valid, with every default filled in. */
  setup: object;
  /** Plain JSON that holds all of a game, its random generator and its table of numbers too. */
  state: { seed: string; turn: number };
  command: Command;
  snapshot: Snapshot;
  event: GameEvent;
}

/** A state being played. It changes the state in place, and may keep caches beside it. */
export interface World<S extends Shape = Shape> {
  readonly over: boolean;
  readonly seats: number;
  /** The seats that people play. The first is the seat of a command that names none. */
  readonly humans: readonly number[];
  /** Checks an order from outside. Returns it with its known fields only, or the reason for refusing it. */
  apply(command: unknown, seat: number): S['command'] | string;
  /** Plays one turn. A game that moves only by commands has none. */
  advance?(): void;
  /** Does one piece of slow work ahead of the next turn, and answers false if none was left. Changes no state. */
  prepare?(): boolean;
  /** The orders that the computer gives for this seat after a turn; none for a human's seat. */
  think?(seat: number): S['command'][];
  snapshot(seat: number): S['snapshot'];
  /** The advisor's next legal order. Changes nothing. */
  suggest(seat: number): S['command'] | null;
}

/** What a game gives the engine. */
export interface Rules<S extends Shape = Shape> {
  readonly mode: string;
  /** Must be raised whenever the same state and commands would play out differently. */
  readonly version: number;
  /** Lays out the first state. */
  create(setup: S['setup']): S['state'];
  open(state: S['state'], emit: (event: S['event']) => void): World<S>;
}

/**
 * Checks what comes from outside, and throws a `DukesError` that names the field at fault. It is separate
 * from `Rules` so that it can be loaded later: a game begun from the tag's own settings never needs it.
 */
export interface Reader<S extends Shape = Shape> {
  /** The `strictObject` of its options. `options` may refuse more, such as castles that overlap. */
  readonly schema: { entries: ObjectEntries };
  options(given: unknown): S['setup'];
  /** Returns a copy. */
  state(stored: unknown): S['state'];
  /**
   * Roughly the most microseconds that a task takes in this state: a `turn`, a call of `prepare`, or a command
   * of that type. A game whose tasks are all quick, whatever a file holds, can leave it out.
   */
  weigh?(state: S['state'], task: string): number;
}

/** Plays a seat: given that seat's snapshot after each turn, it answers with its orders. */
export type Bot<S extends Shape = Shape> = {
  // Written as a method, so that a bot for one game fits wherever any game's is expected.
  play(snapshot: S['snapshot']): S['command'][] | S['command'] | null | undefined | void;
}['play'];

/** A bot failed, and gave no orders this turn. */
export interface Forfeit {
  type: 'forfeit';
  seat: number;
  message: string;
}

/** A replay's position. It counts turns or, in a game that moves only by commands, commands. */
export interface Tape {
  readonly position: number;
  readonly length: number;
  /**
   * Goes to a position, without the events on the way, and answers whether it got there. It stops short once
   * `hasTime` answers false, and a later call goes on from there.
   */
  seek(position: number, hasTime?: () => boolean): boolean;
}

export interface Game<S extends Shape = Shape> {
  readonly mode: string;
  readonly seed: string;
  readonly turn: number;
  readonly over: boolean;
  /** A number that changes whenever the game does, so that a snapshot can be kept until then. */
  readonly revision: number;
  readonly seats: number;
  /** The seats that people play. */
  readonly humans: readonly number[];
  /** By seat, the bots that play in place of the computer. Being code, they are no part of a save. */
  bots: Record<number, Bot<S> | undefined>;
  /** Only a replay has one. It refuses orders, `step` follows its record, and it is `over` at its end. */
  readonly tape?: Tape;
  dispatch(command: S['command']): Verdict;
  /** Once `hasTime` answers false, it may stop short of a slow turn, and a later call goes on from there. */
  step(turns?: number, hasTime?: () => boolean): void;
  snapshot(seat?: number): S['snapshot'];
  suggest(seat?: number): S['command'] | null;
  serialize(): string;
  /** Reports every event until the returned function is called. */
  listen(listener: (event: S['event'] | Forfeit) => void): () => void;
}
