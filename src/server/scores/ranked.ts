import type { Game } from '../../engine/contract.ts';
import { isRecord } from '../../engine/guards.ts';
import type { DefenseSnapshot } from '../../games/defense/rules/types.ts';
import { Refusal } from '../http/refusal.ts';
import { dayOf } from '../storage/standings.ts';

const DAY_MS = 86_400_000;

/** A solo game that has a leaderboard. */
export interface RankedGame {
  mode: 'conquest' | 'defense';
  /** In words, for a refusal. */
  terms: string;
  /** Its options. Of the replay's first state, only what has no bearing on play may be used. */
  options(seed: string, start: Record<string, unknown>): object;
  /** The day that it counts for, on a board that has days. */
  day?(seed: string, sentAt: number): string;
  /** The score of a game that is over. */
  score(game: Game): number;
}

export const RANKED: Record<'endless' | 'daily', RankedGame> = {
  endless: {
    mode: 'defense',
    terms: 'endless defense for one player, on normal, without the progress of a campaign',
    options: (seed) => ({ seed, mission: 'endless', difficulty: 'normal' }),
    // The wave that ended the game was not beaten.
    score: (game) => Math.max(0, (game.snapshot() as DefenseSnapshot).wave - 1),
  },
  daily: {
    mode: 'conquest',
    terms: "conquest's daily map",
    // The engine's defaults are the page's. A test holds this to what `playDaily` starts.
    options(seed, { dukes }) {
      const name = Array.isArray(dukes) && isRecord(dukes[0]) ? dukes[0].name : null;
      return { seed, names: typeof name === 'string' ? [name] : [] };
    },
    day(seed, sentAt) {
      // A game begun before midnight may end after it.
      const day = [sentAt, sentAt - DAY_MS].map(dayOf).find((date) => seed === `daily-${date}`);
      if (day) return day;
      if (!seed.startsWith('daily-')) throw new Refusal('not-ranked', `This board ranks only ${this.terms}.`);
      throw new Refusal('other-day', 'Only the daily map of today or yesterday (UTC) counts.');
    },
    score(game) {
      if (game.snapshot().outcome !== 'won')
        throw new Refusal('not-won', 'The daily map counts only if won.');
      return game.turn;
    },
  },
};
