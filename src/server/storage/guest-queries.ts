// The two searches through all guests: a moderator's, and the one for guests that have expired.
import type { Guest } from '../../protocol/api.ts';
import type { Queries } from './tables.ts';

export interface GuestDetails extends Guest {
  createdAt: number;
  seenAt: number | null;
  bannedAt: number | null;
  nameLockedUntil: number | null;
  saves: number;
  standings: { board: string; day: string; score: number }[];
}

const PAGE_SIZE = 5000;
/** A guest with a row in any of these never expires. */
const HOLDINGS = ['saves', 'standings', 'results', 'claims', 'bans'] as const;

export const idleGuests = (queries: Queries, seenBefore: number) =>
  queries
    .selectFrom('visits')
    .select('visits.guest_id')
    .where('seen_at', '<', seenBefore)
    .where(({ and, not, exists, selectFrom }) =>
      and(
        HOLDINGS.map((table) =>
          not(exists(selectFrom(table).select('guest_id').whereRef('guest_id', '=', 'visits.guest_id'))),
        ),
      ),
    );

/** Going to lower case and then to upper makes ß, ẞ and ss alike, and both forms of sigma. The dot is that of İ. */
const foldCase = (text: string) =>
  text.normalize('NFKC').toLowerCase().replaceAll('i\u0307', 'i').toUpperCase();

/** Names are compared here because SQLite knows the case of ASCII letters only. */
async function idsByName(queries: Queries, text: string, limit: number): Promise<string[]> {
  const wanted = foldCase(text);
  const ids: string[] = [];
  for (let after = ''; ids.length < limit;) {
    const page = await queries
      .selectFrom('guests')
      .select(['id', 'name'])
      .where('id', '>', after)
      .orderBy('id')
      .limit(PAGE_SIZE)
      .execute();
    if (!page.length) break;
    ids.push(...page.filter(({ name }) => foldCase(name).includes(wanted)).map(({ id }) => id));
    after = page[page.length - 1].id;
  }
  return ids.slice(0, limit);
}

export async function detailsOf(queries: Queries, id: string): Promise<GuestDetails | null> {
  const guest = await queries
    .selectFrom('guests')
    .leftJoin('visits', 'visits.guest_id', 'id')
    .leftJoin('bans', 'bans.guest_id', 'id')
    .leftJoin('name_locks', 'name_locks.guest_id', 'id')
    .select(['id', 'name', 'created_at as createdAt', 'seen_at as seenAt', 'banned_at as bannedAt'])
    .select('locked_until as nameLockedUntil')
    .where('id', '=', id.toLowerCase())
    .executeTakeFirst();
  if (!guest) return null;
  const saves = await queries.selectFrom('saves').select('id').where('guest_id', '=', guest.id).execute();
  const standings = await queries
    .selectFrom('standings')
    .select(['board', 'day', 'score'])
    .where('guest_id', '=', guest.id)
    .orderBy('board')
    .orderBy('day')
    .execute();
  return { ...guest, saves: saves.length, standings };
}

export async function findGuests(queries: Queries, text: string, limit: number): Promise<GuestDetails[]> {
  const byId = await detailsOf(queries, text);
  if (byId) return [byId];
  const ids = await idsByName(queries, text, limit);
  return (await Promise.all(ids.map((id) => detailsOf(queries, id)))).filter((guest) => guest !== null);
}
