// What both the page and the server know about conquest online. It imports nothing heavy.
import { isRecord } from '../../engine/guards.ts';
import type { Board, RankedGame } from '../../protocol/leaderboard.ts';
import type { MatchKind } from '../../protocol/match-kind.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { EDITION } from './npc/edition.ts';
import { MAX_DUKES, MIN_GRID } from './rules/limits.ts';
import { PRESETS } from './rules/presets.ts';

const { realm } = PRESETS;

export const CONQUEST_MATCH = {
  name: 'conquest',
  mode: 'conquest',
  players: { min: 2, max: 8 },
  // The page sends each of these, the server checks it, and hosting.ts passes it to the rules by its name. So a
  // new one must be in rules/options.ts too.
  options: {
    /** People included. NPCs take the spare ones. */
    seats: { min: 2, max: MAX_DUKES, default: 2 },
    rules: { choices: ['original', 'siege'], default: 'original', label: 'setting.rules' },
    /** The level of the NPCs. */
    difficulty: {
      choices: ['easy', 'normal', 'hard', 'master', 'classic'],
      default: 'normal',
      label: 'setting.difficulty',
    },
    gridWidth: { min: MIN_GRID, max: 400, default: realm.gridWidth },
    gridHeight: { min: MIN_GRID, max: 400, default: realm.gridHeight },
    neutrals: { min: 0, max: 100, default: realm.neutrals },
    /** Milliseconds. */
    turnDuration: { min: 10, max: 5000, default: 200 },
  },
} as const satisfies MatchKind;

export const CONQUEST_BOARD: Board = { name: 'conquest', ranks: 'rating' };

const DAILY_PREFIX = 'daily-';

const isOfLevel = (duke: unknown): boolean =>
  isRecord(duke) && duke.controller !== 'human' && duke.controller !== 'classic';

/** The fewest turns to win the map of the day. */
export const RANKED_DAILY = {
  board: { name: 'daily', ranks: 'lowest', daily: true },
  mode: 'conquest',
  description: "conquest's daily map",
  maxTurns: 30_000,
  // The rules' defaults are also the page's. A test compares this with the daily game that a page starts.
  options(seed, { dukes } = {}) {
    const name = Array.isArray(dukes) && isRecord(dukes[0]) ? dukes[0].name : null;
    return { seed, names: typeof name === 'string' ? [name] : [] };
  },
  edition({ dukes, minds }) {
    // A game with no level in it names no edition in any release, so its setup is at fault.
    if (!Array.isArray(dukes) || !dukes.some(isOfLevel) || !isRecord(minds)) return EDITION;
    return minds.edition ?? 1;
  },
  dayOf: (seed) => (seed.startsWith(DAILY_PREFIX) ? seed.slice(DAILY_PREFIX.length) : null),
  score(game) {
    if (game.snapshot().outcome !== 'won') throw new Refusal('not-won', 'The daily map counts only if won.');
    return game.turn;
  },
} satisfies RankedGame;
