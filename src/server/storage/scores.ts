import type { Guest, LeaderboardRow } from '../../protocol/api.ts';
import { BOARDS } from '../catalog.ts';
import { LIMITS } from '../api-limits.ts';
import { isNearCopy } from '../scores/fingerprints.ts';
import { demandActive, statusOf } from './guest-status.ts';
import { boardKey, setStanding, shownRowsOf, standingOf, type BoardKey } from './standings.ts';
import type { Database, Queries } from './tables.ts';
import { withGuestsLocked } from './transaction.ts';
import { upsert } from './upsert.ts';

/** What a game is compared with others by. */
export interface GameSample {
  /** Stands for the board and the seed. Only games that share it are compared. */
  seedHash: string;
  fingerprints: string[];
}

const fewerIsBetter = (board: string) => BOARDS[board].ranks === 'lowest';

async function copiesAnother(queries: Queries, guestId: string, { seedHash, fingerprints }: GameSample) {
  const others = await queries
    .selectFrom('fingerprints')
    .select('sample')
    .where('seed_hash', '=', seedHash)
    .where('guest_id', '!=', guestId)
    .orderBy('claimed_at')
    .limit(LIMITS.comparedGames)
    .execute();
  return others.some(({ sample }) => isNearCopy(fingerprints, sample.split(',')));
}

export class Scores {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Keeps the score if it beats the guest's best. Null, and nothing is kept, for a guest who is erased or banned. */
  async record(
    board: string,
    guestId: string,
    score: number,
    day?: string,
  ): Promise<{ best: number; rank: number } | null> {
    const key = boardKey(board, day);
    const best = await withGuestsLocked(this.#database, [guestId], async (queries) => {
      if ((await statusOf(queries, guestId)) !== 'active') return null;
      const before = await standingOf(queries, key, guestId);
      if (before !== undefined && (fewerIsBetter(board) ? before <= score : before >= score)) return before;
      await setStanding(queries, this.#database.dialect, key, guestId, score);
      return score;
    });
    return best === null ? null : { best, rank: await this.#rankOf(key, best) };
  }

  /**
   * Gives a solo game to the first guest who sends it. False if that was someone else or, given a `sample`, if another
   * guest has claimed nearly the same game.
   */
  claim(replayHash: string, guestId: string, sample?: GameSample): Promise<boolean> {
    return withGuestsLocked(this.#database, [guestId], async (queries) => {
      await demandActive(queries, guestId);
      const claims = queries.selectFrom('claims').select('guest_id').where('replay_hash', '=', replayHash);
      const earlier = await claims.executeTakeFirst();
      if (earlier) return earlier.guest_id === guestId;
      if (sample && (await copiesAnother(queries, guestId, sample))) return false;

      const { dialect } = this.#database;
      const claim = { replay_hash: replayHash, guest_id: guestId, claimed_at: Date.now() };
      await upsert(dialect, queries.insertInto('claims').values(claim), { replay_hash: replayHash });
      // On MySQL, another guest may have sent it at the same moment, and only a locking read sees that.
      const first = await (dialect === 'mysql' ? claims.forUpdate() : claims).executeTakeFirstOrThrow();
      if (first.guest_id !== guestId) return false;
      if (sample) {
        const columns = { seed_hash: sample.seedHash, sample: sample.fingerprints.join() };
        await queries
          .insertInto('fingerprints')
          .values({ ...claim, ...columns })
          .execute();
      }
      return true;
    });
  }

  /** Takes a guest's rows off every board, and counts them. Their claims stay, so nobody else can send their games. */
  removeAll(guestId: string): Promise<number> {
    return withGuestsLocked(this.#database, [guestId], async (queries) => {
      const rows = queries.deleteFrom('standings').where('guest_id', '=', guestId);
      return Number((await rows.executeTakeFirstOrThrow()).numDeletedRows);
    });
  }

  /**
   * The top of a board, then the reader's own row if it is further down. Equal scores share a rank, and whoever
   * reached theirs first is listed first.
   */
  async leaders(
    board: string,
    {
      day,
      limit = LIMITS.rows.default,
      reader,
    }: { day?: string; limit?: number; reader?: Guest | null } = {},
  ): Promise<LeaderboardRow[]> {
    const { queries } = this.#database;
    const key = boardKey(board, day);
    const rows = await shownRowsOf(queries, key)
      .innerJoin('guests', 'guests.id', 'guest_id')
      .select(['id', 'name', 'score'])
      .orderBy('score', fewerIsBetter(board) ? 'asc' : 'desc')
      .orderBy('reached_at')
      .orderBy('guest_id')
      .limit(limit)
      .execute();
    const ranked = rows.map(({ id, name, score }): LeaderboardRow => ({
      rank: rows.findIndex((row) => row.score === score) + 1,
      name,
      score,
      ...(id === reader?.id && { you: true }),
    }));
    if (!reader || ranked.some(({ you }) => you)) return ranked;
    const score = await standingOf(queries, key, reader.id);
    if (score === undefined) return ranked;
    return [...ranked, { rank: await this.#rankOf(key, score), name: reader.name, score, you: true }];
  }

  async #rankOf(key: BoardKey, score: number): Promise<number> {
    const { ahead } = await shownRowsOf(this.#database.queries, key)
      .select(({ fn }) => fn.countAll().as('ahead'))
      .where('score', fewerIsBetter(key.board) ? '<' : '>', score)
      .executeTakeFirstOrThrow();
    return Number(ahead) + 1;
  }
}
