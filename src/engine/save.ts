import type { Shape } from './contract.ts';
import { DukesError } from './error.ts';

export const FORMAT = 'dukes-of-the-realm';
export const FORMAT_VERSION = 1;
/** At under 150 characters each, a full log takes less than half of the size that the reader accepts. */
export const MAX_COMMANDS = 100_000;

/** The longest text that is read, and so the longest that is written. */
export const MAX_CHARACTERS = 32_000_000;

export const tooLarge = (limit = MAX_CHARACTERS): DukesError =>
  new DukesError('too-large', `This file is longer than ${limit} characters.`, { limit });

/** All that is needed to play a game again, with no NPC thinking. */
export interface Replay<S extends Shape = Shape> {
  start: S['state'];
  /** Every accepted command of every seat, in order. Each was given once its turn had been played. */
  commands: [turn: number, command: S['command']][];
  /** The turn of the first command that a full log left out, or null while the log is complete. */
  cutAt: number | null;
}

export interface Save<S extends Shape = Shape> {
  format: typeof FORMAT;
  version: number;
  mode: string;
  rulesVersion: number;
  state: S['state'];
  replay: Replay<S>;
}
