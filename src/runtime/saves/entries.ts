import { DukesError } from '../../engine/error.ts';
import type { ExtraValues } from '../extras.ts';

export const QUICK_SLOT = 'default';
export const LONGEST_SLOT = 60;

/** An `earlier` game is what a slot held before another game, tab or visit was saved over it. */
export interface Address {
  kind: 'slot' | 'auto' | 'earlier';
  mode: string;
  name: string;
}

/** A game as it is stored. docs/formats.md says which fields older records lack. */
export interface GameRecord {
  mode: string;
  turn: number;
  text: string;
  signature: string;
  /** The `id` of its `Play`. */
  game: string;
  extras: ExtraValues;
  /** Null unless the player chose one. */
  turnDuration: number | null;
}

/** An autosave. Each opening of a game writes under a `name` of its own, so two tabs never write over each other. */
export interface Draft extends GameRecord {
  name: string;
  savedAt: number;
  paused: boolean;
  /** The stamp of the autosave that this one continues, and so replaces. */
  from?: string;
  /** A game that is decided leaves nothing to continue. */
  over: boolean;
}

/** What storage hands back. Any of it may be damaged. */
export type Stored = Partial<Draft> & {
  writer?: string;
  /** The slot that an `earlier` game was in, if that is not its name. */
  slot?: string;
};

/** What a list shows of a stored game. */
export type Entry = Address &
  Pick<Stored, 'signature' | 'from' | 'over' | 'slot'> &
  Pick<Draft, 'turn' | 'savedAt'>;

export const stampOf = ({ name, savedAt }: Entry): string => `${name}@${savedAt}`;

export function slotName(slot: string): string {
  const name = String(slot).trim().normalize();
  if (name && name.length <= LONGEST_SLOT) return name;
  const message = `A save's name has 1 to ${LONGEST_SLOT} characters.`;
  throw new DukesError('bad-slot', message, { most: LONGEST_SLOT });
}
