// What the server offers, collected from the list of games.
import { GAMES, HOSTED } from '../games/headless.ts';
import type { MatchRules } from '../protocol/hosting.ts';
import { sortBoards, type Board, type RankedGame } from '../protocol/leaderboard.ts';

type ByName<T> = Readonly<Record<string, T>>;

const byName = <T>(items: T[], nameOf: (item: T) => string): ByName<T> =>
  Object.fromEntries(items.map((item) => [nameOf(item), item]));

const matches = HOSTED.flatMap((game) => game.matches ?? []);
const rankedGames = HOSTED.flatMap((game) => game.rankedGames ?? []);
const boards = [
  ...rankedGames.map(({ board }) => board),
  ...matches.flatMap(({ ratingBoard }) => ratingBoard ?? []),
  ...matches.flatMap(({ teamScore }) => teamScore?.board ?? []),
];

export const MATCHES: ByName<MatchRules> = byName(matches, ({ kind }) => kind.name);
export const BOARDS: ByName<Board> = byName(sortBoards(boards), ({ name }) => name);
/** By the name of the board. */
export const RANKED_GAMES: ByName<RankedGame> = byName(rankedGames, ({ board }) => board.name);
export const SAVE_MODES = [...Object.keys(GAMES), ...HOSTED.flatMap((game) => game.saveModes ?? [])];
/** By mode. */
export const RULES_VERSIONS: ByName<number> = Object.fromEntries(
  Object.values(GAMES).map(({ rules }) => [rules.mode, rules.version]),
);
