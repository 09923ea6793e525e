// What both the page and the server know about defense online. It imports nothing heavy.
import type { Board, RankedGame } from '../../protocol/leaderboard.ts';
import type { MatchKind, OptionTable } from '../../protocol/match-kind.ts';
import type { DefenseSnapshot } from './rules/types.ts';

// A new room option is a line here. The page sends it, the server checks it, and hosting.ts passes it to the
// rules by its name.
const OPTIONS = {
  /** `classic` is played as `normal`. The tag's own `difficulty` is for its solo games. */
  difficulty: { choices: ['easy', 'normal', 'hard', 'classic'], default: 'normal', ignoresAttribute: true },
} as const satisfies OptionTable;

/** Everyone holds one keep together. */
export const COOP_MATCH = {
  name: 'coop',
  mode: 'defense',
  players: { min: 2, max: 4 },
  options: OPTIONS,
} as const satisfies MatchKind;

/** Each has a kingdom, and sends raiders against the other. */
export const DUEL_MATCH = {
  name: 'duel',
  mode: 'defense',
  players: { min: 2, max: 2 },
  options: OPTIONS,
} as const satisfies MatchKind;

export const DUEL_BOARD: Board = { name: 'duel', ranks: 'rating' };
/** The most waves beaten together. */
export const COOP_BOARD: Board = { name: 'coop', ranks: 'highest' };

/** With no `progress`, everyone brings the same technology and heroes. */
export const ENDLESS_OPTIONS = { mission: 'endless', difficulty: 'normal' } as const;

/** The most waves beaten alone. */
export const RANKED_ENDLESS = {
  board: { name: 'endless', ranks: 'highest' },
  mode: 'defense',
  description: 'endless defense for one player, on normal, without the progress of a campaign',
  maxTurns: 200_000,
  issuesSeeds: true,
  options: (seed) => ({ ...ENDLESS_OPTIONS, seed }),
  // The wave that ended the game was not beaten.
  score: (game) => Math.max(0, (game.snapshot() as DefenseSnapshot).wave - 1),
} satisfies RankedGame;
