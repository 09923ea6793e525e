import { BOARDS } from '../catalog.ts';
import type { Dialect, Queries } from './tables.ts';
import { upsert } from './upsert.ts';

/** Identifies one leaderboard's rows. `day` is empty unless the board is daily. */
export interface BoardKey {
  board: string;
  day: string;
}

export const DAY_MS = 86_400_000;

export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const boardKey = (board: string, day = dayOf(Date.now())): BoardKey => ({
  board,
  day: BOARDS[board].daily ? day : '',
});

const rowsOf = (queries: Queries, { board, day }: BoardKey) =>
  queries.selectFrom('standings').where('board', '=', board).where('day', '=', day);

/** A banned guest's rows are kept out of sight, so that lifting the ban brings them back. */
export const shownRowsOf = (queries: Queries, key: BoardKey) =>
  rowsOf(queries, key).where(
    'standings.guest_id',
    'not in',
    queries.selectFrom('bans').select('bans.guest_id'),
  );

export async function standingOf(
  queries: Queries,
  key: BoardKey,
  guestId: string,
): Promise<number | undefined> {
  return (await rowsOf(queries, key).select('score').where('guest_id', '=', guestId).executeTakeFirst())
    ?.score;
}

export async function setStanding(
  queries: Queries,
  dialect: Dialect,
  key: BoardKey,
  guestId: string,
  score: number,
): Promise<void> {
  const values = { score, reached_at: Date.now() };
  const insert = queries.insertInto('standings').values({ ...key, guest_id: guestId, ...values });
  await upsert(dialect, insert, values);
}
