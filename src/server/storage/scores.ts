import type { Guest, LeaderboardRow } from '../../protocol/api.ts';
import { BOARDS } from '../catalog.ts';
import { LIMITS } from '../api-limits.ts';
import { boardKey, rowsOf, setStanding, standingOf, type BoardKey } from './standings.ts';
import type { Database } from './tables.ts';
import { withGuestsLocked } from './transaction.ts';

const fewerIsBetter = (board: string) => BOARDS[board].ranks === 'lowest';

export class Scores {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Keeps the score if it beats the guest's best. */
  async record(
    board: string,
    guestId: string,
    score: number,
    day?: string,
  ): Promise<{ best: number; rank: number }> {
    const key = boardKey(board, day);
    const best = await withGuestsLocked(this.#database, [guestId], async (queries) => {
      const before = await standingOf(queries, key, guestId);
      if (before !== undefined && (fewerIsBetter(board) ? before <= score : before >= score)) return before;
      await setStanding(queries, this.#database.dialect, key, guestId, score);
      return score;
    });
    return { best, rank: await this.#rankOf(key, best) };
  }

  /** Gives a solo game to the first guest who sends it. False if that was someone else. */
  async claim(replayHash: string, guestId: string): Promise<boolean> {
    const { dialect, queries } = this.#database;
    const replay = { replay_hash: replayHash };
    const insert = queries
      .insertInto('claims')
      .values({ ...replay, guest_id: guestId, claimed_at: Date.now() });
    await (
      dialect === 'mysql'
        ? insert.onDuplicateKeyUpdate(replay)
        : insert.onConflict((conflict) => conflict.doNothing())
    ).execute();
    const first = await queries
      .selectFrom('claims')
      .select('guest_id')
      .where('replay_hash', '=', replayHash)
      .executeTakeFirstOrThrow();
    return first.guest_id === guestId;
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
    const rows = await rowsOf(queries, key)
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
    const { ahead } = await rowsOf(this.#database.queries, key)
      .select(({ fn }) => fn.countAll().as('ahead'))
      .where('score', fewerIsBetter(key.board) ? '<' : '>', score)
      .executeTakeFirstOrThrow();
    return Number(ahead) + 1;
  }
}
