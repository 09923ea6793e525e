// What a page and a room say to each other. Message and field names are released, and never change.
import type { Command, Verdict } from '../engine/contract.ts';
import type { RoomOptions } from './match-kind.ts';
import type { RoomRefusalReason } from './refusal.ts';

/** Rises whenever a page and a server of different releases would misread each other. */
export const PROTOCOL = 1;
/** The only type of Colyseus room. */
export const ROOM_TYPE = 'realm';

/** What a page posts to join a room. If the room does not exist, it is created with this request's options. */
export interface JoinRequest {
  protocol: number;
  /** The `version` of the rules that the page has for this match. */
  rulesVersion: number;
  /** The name of a `MatchKind`. */
  match: string;
  /** Null asks for a quick match, with strangers and with options that the server chooses. */
  room: string | null;
  /** The guest's secret, if the page has one. */
  token: string | null;
  /** A secret that a tab makes up and keeps across reloads, to get the same seat back. */
  ticket: string;
  name: string | null;
  watch: boolean;
  /** Joins as ready. */
  autostart: boolean;
  terms: Partial<RoomOptions>;
}

export interface Member {
  name: string;
  /** Null for a spectator. In the lobby it is the seat that they will have. */
  seat: number | null;
  /** In the lobby, ready to begin; after the game, ready for a rematch. */
  ready: boolean;
  /** While false, the advisor plays their seat, or the lobby holds it for them. */
  present: boolean;
  rating: number | null;
}

export interface Lobby {
  /** A quick match gets a name too, so that players can come back and invite spectators. */
  room: string;
  /** The name of a `MatchKind`. */
  match: string;
  quick: boolean;
  stage: 'waiting' | 'playing' | 'over';
  terms: RoomOptions;
  members: Member[];
  /** The receiver's index in `members`. */
  you: number;
}

/** A number of turns to play, or a command that was accepted, whether from a person, an NPC or the advisor. */
export type PlayEntry = number | (Command & { seat: number });

/** The Colyseus messages that a page sends, by type. */
export interface ClientMessages {
  ready: boolean;
  /** In the lobby: gives up a seat to watch, or takes a free one. */
  watch: boolean;
  /** In the lobby: changes the sender's name. */
  name: string;
  /** The page chooses the `id`, and the `verdict` repeats it. */
  order: { id: number; command: Command };
  /** Asks for the whole game again, after a checksum that did not match. */
  resync: null;
  /** Answered by `pong`, so that the page notices a dead connection. */
  ping: number;
}

/** The Colyseus messages that a room sends, by type. */
export interface ServerMessages {
  lobby: Lobby;
  /**
   * Sent at the start, on reconnecting and on `resync`. `round` rises with each rematch. `state` is the rules'
   * bare state as JSON text, not a save. After a restart it may be a few turns behind what the page has seen.
   */
  game: { round: number; seat: number | null; pace: number; state: string };
  /** Every few seconds it includes the `checksum` of the game once these entries are played. */
  play: [entries: PlayEntry[], checksum?: number];
  /** Sent after the `play` that holds the order and, if that was accepted, once it is in the database. */
  verdict: { id: number; verdict: Verdict };
  /** Seconds until the server ends a ready check for those who have not answered, or null. */
  countdown: number | null;
  /** A message other than an order was refused. The room plays on. */
  refused: { reason: RoomRefusalReason };
  /** Sent once the result is stored, which in a rated game may be before the game is over. */
  result: { rating: number | null; change: number | null; score: number | null };
  pong: number;
}
