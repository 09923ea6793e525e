// The stored form of a room. docs/formats.md describes it, and it must open in every later release.
import type { Rules, Shape } from '../../engine/contract.ts';
import { playFrom } from '../../engine/play.ts';
import { GAMES } from '../../games/headless.ts';
import type { Lobby, PlayEntry, ServerMessages } from '../../protocol/messages.ts';
import { withoutNpcs } from '../../protocol/without-npcs.ts';
import { MATCHES } from '../catalog.ts';
import { logError } from '../log.ts';

export const CHECKPOINT_VERSION = 1;

/** What a room is created with. */
export type RoomConfig = Pick<Lobby, 'room' | 'match' | 'quick' | 'terms'>;

/** Times are in milliseconds before the checkpoint, since each process has a clock of its own. */
export interface RoomCheckpoint {
  version: number;
  rulesVersion: number;
  config: RoomConfig;
  /** The ticket of whoever chose the options. */
  founder: string;
  keepsOptions: boolean;
  age: number;
  rounds: number;
  /** By seat. Spectators simply join again. */
  players: StoredPlayer[];
  match: StoredMatch | null;
}

export interface StoredPlayer {
  ticket: string;
  guest: string | null;
  name: string;
  ready: boolean;
  rating: number | null;
  /** Null for someone who was there. */
  absentFor: number | null;
  missed: number;
}

export interface StoredGame {
  state: Shape['state'];
  /** For each person's seat, the turn on which it went out. */
  outOnTurn: (number | null)[];
}

/** All that a match's result depends on. It is stored before it is acted on, so that it is never decided twice. */
export interface Outcome {
  winner: 0 | 1 | null;
  score: number | null;
}

export interface StoredMatch extends StoredGame {
  id: string;
  outcome: Outcome | null;
  /** By seat. */
  results: ServerMessages['result'][] | null;
}

export const newRoom = (config: RoomConfig, founder: string): RoomCheckpoint => ({
  version: CHECKPOINT_VERSION,
  rulesVersion: MATCHES[config.match].rules.version,
  config,
  founder,
  keepsOptions: false,
  age: 0,
  rounds: 0,
  players: [],
  match: null,
});

/**
 * Plays entries as a page does, with no NPC thinking, so that they come out the same whatever the release's NPCs
 * would do. All that is lost is what those have come to remember since the checkpoint.
 */
function playOn(rules: Rules, state: Shape['state'], entries: PlayEntry[]) {
  const game = playFrom(withoutNpcs(rules), state);
  for (const entry of entries) {
    if (typeof entry === 'number') game.step(entry);
    else if (!game.dispatch(entry).ok)
      throw new Error(`Its "${entry.type}" on turn ${game.turn} was refused.`);
  }
}

function readLog([first, ...rest]: string[]): RoomCheckpoint {
  const checkpoint = JSON.parse(first) as RoomCheckpoint;
  if (checkpoint.version > CHECKPOINT_VERSION) throw new Error('It was stored by a newer release.');
  const { match, config, rulesVersion } = checkpoint;
  const { rules } = MATCHES[config.match];
  if (!match) return checkpoint;
  if (rulesVersion !== rules.version) throw new Error('Its game has other rules.');
  const { reader } = Object.values(GAMES).find((game) => game.rules.mode === rules.mode)!;
  // As with a save, the reader brings an earlier release's state up to date.
  const state = reader.state(match.state);
  const entries = rest.flatMap((line) => JSON.parse(line) as PlayEntry[]);
  playOn(rules, state, entries);
  return { ...checkpoint, match: { ...match, state } };
}

/** The room as it stood at the end of its log. Null if there is none, or this release cannot play on from it. */
export function resume(log: string[]): RoomCheckpoint | null {
  try {
    return log.length ? readLog(log) : null;
  } catch (error) {
    logError('A stored room cannot be resumed, and is given up', error);
    return null;
  }
}
