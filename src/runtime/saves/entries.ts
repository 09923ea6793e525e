import { DukesError } from '../../engine/error.ts';

export const QUICK_SLOT = 'default';
export const LONGEST_SLOT = 60;

/** An `earlier` game is what a slot held before another tab or visit saved over it. */
export interface Address {
  kind: 'slot' | 'auto' | 'earlier';
  mode: string;
  name: string;
}

export interface GameRecord {
  mode: string;
  turn: number;
  text: string;
}

/** An autosave. Each opening of a game writes under a `name` of its own, so two tabs never write over each other. */
export interface Draft extends GameRecord {
  name: string;
  savedAt: number;
  signature: string;
  /** The stamp of the autosave that this one continues, and so replaces. */
  from?: string;
  /** A game that is decided leaves nothing to continue. */
  over: boolean;
}

/** What storage hands back. Any of it may be damaged. */
export type Stored = Partial<Draft> & { writer?: string };

/** A stored game, less its text. */
export type Entry = Address & Omit<Stored, 'text'> & Pick<Draft, 'turn' | 'savedAt'>;

export const stampOf = ({ name, savedAt }: Entry): string => `${name}@${savedAt}`;

export function slotName(slot: string): string {
  const name = String(slot).trim().normalize();
  if (name && name.length <= LONGEST_SLOT) return name;
  const message = `A save's name has 1 to ${LONGEST_SLOT} characters.`;
  throw new DukesError('bad-slot', message, { most: LONGEST_SLOT });
}
