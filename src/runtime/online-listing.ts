import type { Game, Rules } from '../engine/contract.ts';
import type { Board, RankedGame } from '../protocol/leaderboard.ts';
import type { MatchKind } from '../protocol/match-kind.ts';
import type { Services } from './services.ts';

/** What the online menu shows of a game, without downloading the game itself. */
export interface OnlineListing {
  matches: ListedMatch[];
  boards: ListedBoard[];
  /** The game's catalogues that name its room options. */
  strings?: string[];
}

/** Its strings are `match.<name>` and `match.about.<name>`. */
export interface ListedMatch extends MatchKind {
  icon: string;
  /** Whether it may count towards a rating. */
  rated: boolean;
}

/** Its strings are `ranks.<name>`, `ranks.<name>-about` and `ranks.<name>-score`. */
export interface ListedBoard extends Board {
  icon: string;
  /** The solo game that it ranks, if it ranks one. The string `ranks.<name>-play` offers it. */
  solo?: RankedSolo;
}

export interface RankedSolo {
  mode: string;
  /** The game as a server ranks it. With it, the page knows the score, and when a refusal is due to another release. */
  ranked: RankedGame;
  /** Whether a finished game of that mode is worth sending. The server has the last word. */
  counts(game: Game, rules: Rules): boolean;
  /** The name that the game showed for its player, if it shows one. A guest that is made for the score takes it. */
  playerName?(game: Game): string;
  play(services: Services): Promise<void>;
}
