import type { Game } from '../engine/contract.ts';

export interface Board {
  /** Unique among all games, and at most 16 characters. It is stored in the server's database. */
  name: string;
  /** An Elo rating from games between two people, or each guest's highest or lowest score. */
  ranks: 'rating' | 'highest' | 'lowest';
  /** Whether it starts afresh each day, by UTC. */
  daily?: boolean;
}

/** A solo game that has a leaderboard. The page sends its replay, and the server plays it again. */
export interface RankedGame {
  board: Board;
  mode: string;
  /** Which games count, in English, for the message of a refusal. */
  description: string;
  /** The server does not check a longer game. */
  maxTurns: number;
  /** Whether `POST /seeds` gives a guest seeds of its own for it. A game on a seed that the page picked counts too. */
  issuesSeeds?: boolean;
  /**
   * The options that the game must be created with. The server also passes the replay's first state, which is
   * unchecked: take from it only what has no bearing on play.
   */
  options(seed: string, start?: Record<string, unknown>): object;
  /**
   * What in a first state, which is unchecked, tells one release's opponents from another's. A game that differs in
   * this is not forged: one side needs an update.
   */
  edition?(start: Record<string, unknown>): unknown;
  /** On a daily board: the day that a seed claims to be for, or null if it is no daily seed. */
  dayOf?(seed: string): string | null;
  /** The score of a finished game. Throws a `Refusal` if the game does not count. */
  score(game: Game): number;
}

/** Whether the same opponents play two first states. */
export const isSameEdition = (
  ranked: RankedGame,
  one: Record<string, unknown>,
  other: Record<string, unknown>,
): boolean => JSON.stringify(ranked.edition?.(one)) === JSON.stringify(ranked.edition?.(other));

/** In the order that they are shown: ratings, then all-time scores, then daily scores. */
export function sortBoards<B extends Board>(boards: readonly B[]): B[] {
  const group = ({ ranks, daily }: Board) => (ranks === 'rating' ? 0 : daily ? 2 : 1);
  return [...boards].sort((a, b) => group(a) - group(b));
}
