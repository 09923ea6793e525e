import { dukeName } from '../../engine/names.ts';
import { createRandom } from '../../engine/random.ts';
import type { Guest } from '../../protocol/api.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { LIMITS } from '../api-limits.ts';
import { cleanName } from '../names.ts';
import { withTimeout } from '../timeout.ts';
import { detailsOf, findGuests, idleGuests, type GuestDetails } from './guest-queries.ts';
import { banned, demandActive, statusOf } from './guest-status.ts';
import { hash, hashRecoveryCode, newId, newRecoveryCode, newToken } from './secrets.ts';
import { DAY_MS, dayOf } from './standings.ts';
import type { Database, Queries } from './tables.ts';
import { withGuestsLocked } from './transaction.ts';
import { upsert } from './upsert.ts';

const VISIT_WAIT_MS = 1000;

async function addToken(queries: Queries, guestId: string): Promise<string> {
  const token = newToken();
  await queries
    .insertInto('tokens')
    .values({ hash: hash(token), guest_id: guestId, created_at: Date.now() })
    .execute();
  return token;
}

const update = (queries: Queries, id: string, columns: { name: string } | { recovery_hash: string }) =>
  queries.updateTable('guests').set(columns).where('id', '=', id).execute();

/** The other tables' rows go with the guest's own. */
const deleteGuest = (queries: Queries, id: string) =>
  queries.deleteFrom('guests').where('id', '=', id).execute();

export class Guests {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** A guest who gives no name is given a duke's. */
  async create(given = ''): Promise<Guest & { token: string; recoveryCode: string }> {
    const id = newId();
    const name = cleanName(given, LIMITS.nameLength) || dukeName(createRandom(id));
    const recoveryCode = newRecoveryCode();
    const now = Date.now();
    return withGuestsLocked(this.#database, [], async (queries) => {
      await queries
        .insertInto('guests')
        .values({ id, name, recovery_hash: hashRecoveryCode(recoveryCode), created_at: now, changed_at: now })
        .execute();
      await this.#markSeen(queries, id);
      return { id, name, token: await addToken(queries, id), recoveryCode };
    });
  }

  /** Null for an unknown token, and the refusal `banned` for a banned guest's. It counts as a visit. */
  async identify(token: string): Promise<Guest | null> {
    const found = await this.#database.queries
      .selectFrom('tokens')
      .innerJoin('guests', 'guests.id', 'tokens.guest_id')
      .leftJoin('bans', 'bans.guest_id', 'guests.id')
      .leftJoin('visits', 'visits.guest_id', 'guests.id')
      .select(['guests.id', 'guests.name', 'banned_at', 'seen_at'])
      .where('tokens.hash', '=', hash(token))
      .executeTakeFirst();
    if (!found) return null;
    const { id, name, banned_at, seen_at } = found;
    if (banned_at !== null) throw banned();
    if (Date.now() - (seen_at ?? 0) >= DAY_MS) {
      // A locked or full database must still let a guest read their saves. The next request tries again.
      const marking = this.#ifExists(id, (queries) => this.#markSeen(queries, id));
      await withTimeout(VISIT_WAIT_MS, marking).catch(() => {});
    }
    return { id, name };
  }

  /** A token for one more device. */
  async recover(code: string): Promise<(Guest & { token: string }) | null> {
    const guest = await this.#database.queries
      .selectFrom('guests')
      .select(['id', 'name'])
      .where('recovery_hash', '=', hashRecoveryCode(code))
      .executeTakeFirst();
    if (!guest) return null;
    return withGuestsLocked(this.#database, [guest.id], async (queries) => {
      await demandActive(queries, guest.id);
      await this.#markSeen(queries, guest.id);
      const tokens = await queries
        .selectFrom('tokens')
        .select('hash')
        .where('guest_id', '=', guest.id)
        .orderBy('created_at', 'desc')
        .execute();
      for (const old of tokens.slice(LIMITS.devices - 1))
        await queries.deleteFrom('tokens').where('hash', '=', old.hash).execute();
      return { id: guest.id, name: guest.name, token: await addToken(queries, guest.id) };
    });
  }

  /** Null, and no change, for a name with nothing visible in it. */
  async rename(id: string, given: string): Promise<Guest | null> {
    const name = cleanName(given, LIMITS.nameLength);
    if (!name) return null;
    return withGuestsLocked(this.#database, [id], async (queries) => {
      await demandActive(queries, id);
      const lock = await queries
        .selectFrom('name_locks')
        .innerJoin('guests', 'id', 'guest_id')
        .select(['name', 'locked_until'])
        .where('id', '=', id)
        .executeTakeFirst();
      if (lock && lock.locked_until > Date.now() && lock.name !== name)
        throw new Refusal(
          'name-locked',
          `A moderator chose this name. It stays until ${dayOf(lock.locked_until)}.`,
        );
      await update(queries, id, { name });
      return { id, name };
    });
  }

  async renewRecoveryCode(id: string): Promise<string> {
    const code = newRecoveryCode();
    await withGuestsLocked(this.#database, [id], async (queries) => {
      await demandActive(queries, id);
      await update(queries, id, { recovery_hash: hashRecoveryCode(code) });
    });
    return code;
  }

  /** Deletes a guest and all that it holds, at its own wish. A banned one is refused, since the ban would go too. */
  erase(id: string): Promise<void> {
    return withGuestsLocked(this.#database, [id], async (queries) => {
      if ((await statusOf(queries, id)) === 'banned') throw banned();
      await deleteGuest(queries, id);
    });
  }

  /** Deletes up to `limit` guests that hold nothing and have not been seen for too long, and counts them. */
  async expire(limit: number): Promise<number> {
    const seenBefore = Date.now() - LIMITS.idleGuestDays * DAY_MS;
    const found = await idleGuests(this.#database.queries, seenBefore).limit(limit).execute();
    const ids = found.map(({ guest_id }) => guest_id);
    if (!ids.length) return 0;
    return withGuestsLocked(this.#database, ids, async (queries) => {
      // One of them may have come back before the lock was taken.
      const idle = await idleGuests(queries, seenBefore).where('visits.guest_id', 'in', ids).execute();
      for (const { guest_id } of idle) await deleteGuest(queries, guest_id);
      return idle.length;
    });
  }

  // The rest is for a moderator. A change resolves to false if there is no such guest.

  details(id: string): Promise<GuestDetails | null> {
    return detailsOf(this.#database.queries, id);
  }

  /** The guest with this id, or else the first `limit` whose names hold the text, in any case. */
  find(text: string, limit: number): Promise<GuestDetails[]> {
    return findGuests(this.#database.queries, text, limit);
  }

  /** Gives a guest a name that it cannot change before `lockedUntil`. The name must be clean. */
  imposeName(id: string, name: string, lockedUntil: number): Promise<boolean> {
    const lock = { guest_id: id, locked_until: lockedUntil };
    return this.#ifExists(id, async (queries) => {
      await update(queries, id, { name });
      await upsert(this.#database.dialect, queries.insertInto('name_locks').values(lock), lock);
    });
  }

  ban(id: string): Promise<boolean> {
    const ban = { guest_id: id, banned_at: Date.now() };
    return this.#ifExists(id, (queries) =>
      upsert(this.#database.dialect, queries.insertInto('bans').values(ban), { guest_id: id }),
    );
  }

  unban(id: string): Promise<boolean> {
    return this.#ifExists(id, async (queries) => {
      await queries.deleteFrom('bans').where('guest_id', '=', id).execute();
      // The guest could not visit meanwhile, and must not expire for that.
      await this.#markSeen(queries, id);
    });
  }

  /** Like `erase`, but for a banned guest too. */
  remove(id: string): Promise<boolean> {
    return this.#ifExists(id, (queries) => deleteGuest(queries, id));
  }

  #ifExists(id: string, change: (queries: Queries) => Promise<unknown>): Promise<boolean> {
    return withGuestsLocked(this.#database, [id], async (queries) => {
      if ((await statusOf(queries, id)) === 'gone') return false;
      await change(queries);
      return true;
    });
  }

  #markSeen(queries: Queries, id: string): Promise<void> {
    const visit = { guest_id: id, seen_at: Date.now() };
    return upsert(this.#database.dialect, queries.insertInto('visits').values(visit), visit);
  }
}
