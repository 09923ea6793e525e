import type { Bot } from './contract.ts';

/** What a game gives the `simulate` command. */
export interface Simulation {
  /** What it plays, and what the words before the flags mean. */
  summary: string;
  /** By name, without the dashes. */
  flags: Record<string, Flag>;
  /** Throws an error, whose message the user reads, if the request makes no sense. */
  run(request: SimulationRequest): Promise<Report>;
}

export interface Flag {
  /** The kind of value that follows it. A switch has none. */
  takes?: string;
  effect: string;
}

/** The flags as typed. Each method gives `undefined` for a flag that was left out, and throws at a bad value. */
export interface Flags {
  has(name: string): boolean;
  text(name: string): string | undefined;
  whole(name: string, min: number, max: number): number | undefined;
  keyword<Word extends string>(name: string, words: readonly Word[]): Word | undefined;
}

export interface SimulationRequest {
  players: string[];
  flags: Flags;
  /** Resolves to `null` if there is no such file. */
  loadBot(path: string): Promise<Bot | null>;
  progress(done: number, total: number): void;
}

/** Headings, then rows. Text is aligned left, and numbers right. */
export type Table = (string | number)[][];

/** A figure that must lie within bounds, both included. One that is missed fails the command. */
export interface Target {
  name: string;
  value: number;
  min?: number;
  max?: number;
  unit?: string;
}

export interface Report {
  /** What `--json` prints. */
  data: object;
  /** What a person reads: paragraphs and tables. */
  sections: (string | Table)[];
  targets: Target[];
}
