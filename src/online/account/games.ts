import type { Game } from '../../engine/contract.ts';
import type { GameModule } from '../../runtime/game-module.ts';
import type { Session } from '../../runtime/session.ts';
import type { Routes } from '../../protocol/api.ts';

/** A solo game that has a leaderboard. `src/games/ranked.ts` lists them. */
export interface Ranking {
  board: Routes['POST /scores']['body']['board'];
  mode: string;
  /** Whether a finished game of that mode is worth sending. The server has the last word. */
  counts(game: Game, module: GameModule): boolean;
  play(session: Session): Promise<void>;
}

/** What a game hands down from one playing to the next, such as a campaign. Equal ones have equal texts. */
export interface Heirloom {
  /** Its text before anything is played. */
  blank: string;
  read(): Promise<string>;
  /** Does nothing if it is no longer what was `read`. Answers whether it is now `next`. */
  replace(read: string, next: string): Promise<boolean>;
  /** Calls back with its text whenever that may have changed. */
  heed(listener: (text: string) => void): void;
  /** Throws if a text from elsewhere is unsound. */
  check(text: string): string;
  /** Both in one, or null if that would undo a choice of the player's. `common` is what they last agreed on. */
  merge(one: string, other: string, common: string): string | null;
  /** A headline and its details, by which the player can tell two copies apart. */
  describe(text: string): [string, string];
}
