import type { Command, Rules, Shape } from '../engine/contract.ts';
import type { Board, RankedGame } from './leaderboard.ts';
import type { MatchKind, RoomOptions } from './match-kind.ts';

/** What a game gives the server. */
export interface Hosting {
  matches?: MatchRules[];
  rankedGames?: RankedGame[];
  /** Besides the game's own mode, the `mode`s under which a page may store saves, such as a campaign's progress. */
  saveModes?: string[];
}

/** How a room plays one kind of match. */
export interface MatchRules<S extends Shape = Shape, Options = RoomOptions> {
  kind: MatchKind;
  rules: Rules<S>;
  /** Reconciles options that limit each other. Each is already within its own range. */
  reconcile?(options: Options): Options;
  /** The options of a quick match, where they differ from the defaults. */
  quickOptions?(players: number): Partial<Options>;
  /** `names` are the people's, by seat. A page offers Resign, the order `resign`, if the state then has `isMatch`. */
  setup(options: Options, seed: string, names: string[]): S['setup'];
  /** Milliseconds a turn. */
  pace(options: Options): number;
  /** For an absent player, the advisor gives at most `orders` orders every `turns` turns. */
  advisor: { orders: number; turns: number };
  isOut(state: S['state'], seat: number): boolean;
  /** Where a game between two people is rated. */
  ratingBoard?: Board;
  /** A score that all the players share. `of` gives null for a game that does not count. */
  teamScore?: { board: Board; of(state: S['state']): number | null };
  readyCheck?: ReadyCheckRules<S>;
}

/** For a game that at times stands still until every seat has said that it is ready. */
export interface ReadyCheckRules<S extends Shape = Shape> {
  /** Says that a seat is ready. The server gives it for those who take too long. */
  command: Command;
  isWaiting(state: S['state']): boolean;
  isReady(state: S['state'], seat: number): boolean;
}
