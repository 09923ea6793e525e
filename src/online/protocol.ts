import type { Command, Verdict } from '../engine/contract.ts';

/** Rises whenever a page and a server of different releases would misread each other. */
export const PROTOCOL = 1;
/** The one kind of Colyseus room. */
export const ROOM_TYPE = 'realm';

/** The online games, with the rules that each plays by and how many people it seats. */
export const MATCHES = {
  conquest: { mode: 'conquest', least: 2, most: 8 },
  coop: { mode: 'defense', least: 2, most: 4 },
  duel: { mode: 'defense', least: 2, most: 2 },
} as const;
export type MatchKind = keyof typeof MATCHES;

/** What a page sends to enter a room, which is made if there is none. The first to come sets its terms. */
export interface Knock {
  protocol: number;
  /** The `version` of the rules that the page has for this match. */
  rulesVersion: number;
  match: MatchKind;
  /** Null asks for a quick match, with strangers and on the server's own terms. */
  room: string | null;
  /** The guest's secret, if the page has one. */
  token: string | null;
  /** A secret that a tab makes up and keeps across reloads. It leads back to the same seat. */
  ticket: string;
  name: string | null;
  watch: boolean;
  /** Counts as ready from the start. */
  autostart: boolean;
  terms: Partial<Terms>;
}

export interface Terms {
  /** People that the room waits for. */
  players: number;
  /** Conquest's seats, people included. NPCs take those left spare. */
  seats: number;
  seed: string | null;
  difficulty: 'easy' | 'normal' | 'hard' | 'classic';
  rules: 'original' | 'siege';
  gridWidth: number;
  gridHeight: number;
  neutrals: number;
  /** Milliseconds. */
  turnDuration: number;
}

export interface Member {
  name: string;
  /** Null for a spectator. In the lobby it is the seat that they will have. */
  seat: number | null;
  /** In the lobby, to begin; after the game, for a rematch. */
  ready: boolean;
  /** While false, the advisor plays their seat. */
  present: boolean;
  rating: number | null;
}

export interface Lobby {
  /** A quick match is given a name too, to come back to and to invite spectators by. */
  room: string;
  match: MatchKind;
  quick: boolean;
  stage: 'waiting' | 'playing' | 'over';
  terms: Terms;
  members: Member[];
  /** The reader's place among the members. */
  you: number;
}

/** A number of turns to play, or a command that was accepted. NPCs' and the advisor's are among them. */
export type Entry = number | (Command & { seat: number });

/** Colyseus messages, by type. */
export interface FromPage {
  ready: boolean;
  /** In the lobby: gives up a seat to watch, or takes a free one. */
  watch: boolean;
  /** In the lobby: goes by another name from now on. */
  name: string;
  /** Any `id` that the page will know its verdict by. */
  order: { id: number; command: Command };
  /** Asks for the whole game again, after a checksum that did not match. */
  resync: null;
  /** Answered by `pong`, so that a silent line is noticed. */
  ping: number;
}

export interface FromServer {
  lobby: Lobby;
  /**
   * At the start, on coming back and on `resync`. `round` rises with each rematch. `state` is the rules' bare
   * state as JSON text, not a save: the server keeps no record of a game.
   */
  game: { round: number; seat: number | null; pace: number; state: string };
  /** Now and then with the `checksum` of the game once these entries are played. */
  play: [entries: Entry[], checksum?: number];
  /** Sent after the `play` that holds the order. */
  verdict: { id: number; verdict: Verdict };
  /** Seconds until the server calls the next wave for those who have not, or null. */
  countdown: number | null;
  /** A message other than an order was refused. The room plays on. */
  refused: { reason: Objection };
  /** Sent once the result is stored. */
  result: { rating: number | null; change: number | null; score: number | null };
  pong: number;
}

/** Why the server refuses something. When it refuses a `Knock`, this is the error's message. */
export type Objection =
  | 'update-needed'
  | 'bad-message'
  | 'bad-terms'
  | 'too-large'
  | 'too-fast'
  | 'not-your-seat'
  | 'not-playing'
  | 'other-game'
  | 'room-full'
  | 'server-full'
  | 'bad-origin'
  /** The room stood idle for too long, or broke. The line is closed, and knocking again opens a new room. */
  | 'room-closed'
  /** The same ticket came in from another tab. */
  | 'replaced';
