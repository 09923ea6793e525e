import { BOARDS } from '../catalog.ts';
import type { Dialect, Queries } from './tables.ts';

/** One leaderboard. */
export interface Page {
  board: string;
  day: string;
}

export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const pageOf = (board: string, day = dayOf(Date.now())): Page => ({
  board,
  day: BOARDS[board].daily ? day : '',
});

export const rowsOf = (queries: Queries, { board, day }: Page) =>
  queries.selectFrom('standings').where('board', '=', board).where('day', '=', day);

export async function standingOf(queries: Queries, page: Page, guestId: string): Promise<number | undefined> {
  return (await rowsOf(queries, page).select('score').where('guest_id', '=', guestId).executeTakeFirst())
    ?.score;
}

export async function setStanding(
  queries: Queries,
  dialect: Dialect,
  page: Page,
  guestId: string,
  score: number,
): Promise<void> {
  const news = { score, reached_at: Date.now() };
  const insert = queries.insertInto('standings').values({ ...page, guest_id: guestId, ...news });
  await (
    dialect === 'mysql'
      ? insert.onDuplicateKeyUpdate(news)
      : insert.onConflict((clash) => clash.columns(['board', 'day', 'guest_id']).doUpdateSet(news))
  ).execute();
}
