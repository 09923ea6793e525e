import { statusOf } from './guest-status.ts';
import { hash } from './secrets.ts';
import { boardKey, setStanding, standingOf } from './standings.ts';
import type { Database, Queries } from './tables.ts';
import { withGuestsLocked } from './transaction.ts';

const FIRST_RATING = 1000;
/** The most that one match moves a rating. */
const ELO_K = 32;

export interface RatedMatch {
  id: string;
  board: string;
  guests: readonly [string, string];
  /** An index into `guests`, or null for a draw. */
  winner: 0 | 1 | null;
}

export interface RatingChange {
  rating: number;
  change: number;
}

/** What the first player gains, and the second loses. Both seats are rounded alike. */
function gainOf([first, second]: number[], winner: RatedMatch['winner']): number {
  const expected = 1 / (1 + 10 ** ((second - first) / 400));
  const gain = ELO_K * ((winner === null ? 0.5 : 1 - winner) - expected);
  return Math.sign(gain) * Math.round(Math.abs(gain));
}

const ratingOf = async (queries: Queries, guestId: string, board: string) =>
  (await standingOf(queries, boardKey(board), guestId)) ?? FIRST_RATING;

export class Ratings {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  of(guestId: string, board: string): Promise<number> {
    return ratingOf(this.#database.queries, guestId, board);
  }

  /**
   * Moves the ratings together. A match that is settled again gets its first answer. A guest who has been erased or
   * banned meanwhile is not rated, and their opponent can gain by the match but not lose.
   */
  async settle({ id, board, guests, winner }: RatedMatch): Promise<RatingChange[]> {
    if (guests[0] === guests[1]) throw new Error('A rated match needs two different guests.');
    const match_hash = hash(id);
    return withGuestsLocked(this.#database, guests, async (queries) => {
      const before = [await ratingOf(queries, guests[0], board), await ratingOf(queries, guests[1], board)];
      const settled = await queries
        .selectFrom('results')
        .select(['guest_id', 'rating', 'gain'])
        .where('match_hash', '=', match_hash)
        .execute();
      if (settled.length) {
        return guests.map((guestId, index) => {
          const result = settled.find(({ guest_id }) => guest_id === guestId);
          return { rating: result?.rating ?? before[index], change: result?.gain ?? 0 };
        });
      }
      const statuses = [await statusOf(queries, guests[0]), await statusOf(queries, guests[1])];
      const leastGain = statuses.every((status) => status === 'active') ? -ELO_K : 0;
      const rated = before.map((rating): RatingChange => ({ rating, change: 0 }));
      for (const [index, guest_id] of guests.entries()) {
        if (statuses[index] !== 'active') continue;
        // `|| 0` turns -0 into 0.
        const gain = Math.max(leastGain, gainOf(before, winner) * (index ? -1 : 1)) || 0;
        const rating = before[index] + gain;
        await setStanding(queries, this.#database.dialect, boardKey(board), guest_id, rating);
        await queries
          .insertInto('results')
          .values({ match_hash, guest_id, rating, gain, settled_at: Date.now() })
          .execute();
        rated[index] = { rating, change: gain };
      }
      return rated;
    });
  }
}
