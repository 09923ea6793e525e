import { Refusal } from '../../protocol/refusal.ts';
import type { Queries } from './tables.ts';

export const banned = (): Refusal => new Refusal('banned', 'This guest is banned from this server.');

/** A guest can be erased or banned at any moment, so a write that follows a wait asks again. */
export async function statusOf(queries: Queries, guestId: string): Promise<'active' | 'banned' | 'gone'> {
  const found = await queries
    .selectFrom('guests')
    .leftJoin('bans', 'bans.guest_id', 'guests.id')
    .select('banned_at')
    .where('id', '=', guestId)
    .executeTakeFirst();
  if (!found) return 'gone';
  return found.banned_at === null ? 'active' : 'banned';
}

export async function demandActive(queries: Queries, guestId: string): Promise<void> {
  const status = await statusOf(queries, guestId);
  if (status === 'banned') throw banned();
  if (status === 'gone') throw new Refusal('bad-token', 'This guest no longer exists.');
}
