import { sql } from 'kysely';
import { hash, newId } from './secrets.ts';
import type { Database, Dialect, Queries } from './tables.ts';
import { inTransaction } from './transaction.ts';
import { upsert } from './upsert.ts';

/** The sole right to run a room, and what its last holder left. */
export interface RoomLease {
  id: string;
  lease: string;
  /** The checkpoint, and then what happened after it. It is empty for a new room. */
  log: string[];
}

export interface RoomWrite {
  id: string;
  lease: string;
  /** Position 0 is a checkpoint, which replaces the whole log. Without a line, a write only renews the lease. */
  line?: { position: number; text: string };
  /** Ends the lease: `release` leaves the room for any process to take up, and `remove` forgets it. */
  last?: 'release' | 'remove';
}

/** Leases go by the database's clock, since those of two machines may differ. */
const CLOCKS = {
  sqlite: sql`cast(unixepoch('subsec') * 1000 as integer)`,
  mysql: sql`(timestampdiff(microsecond, '1970-01-01', utc_timestamp(3)) div 1000)`,
};
const fromNow = (dialect: Dialect, milliseconds: number) => sql<number>`${CLOCKS[dialect]} + ${milliseconds}`;

/** Lines are inserted together up to this many characters, which is well within MySQL's packet. */
const INSERT_LENGTH = 1_000_000;

async function append(queries: Queries, writes: RoomWrite[]) {
  const rows = writes.flatMap(({ id, line }) => (line ? [{ room_id: id, ...line }] : []));
  const replaced = rows.filter(({ position }) => position === 0).map(({ room_id }) => room_id);
  if (replaced.length) await queries.deleteFrom('room_log').where('room_id', 'in', replaced).execute();
  while (rows.length) {
    let length = 0;
    const count = rows.findIndex(({ text }) => (length += text.length) > INSERT_LENGTH) + 1 || rows.length;
    await queries.insertInto('room_log').values(rows.splice(0, count)).execute();
  }
}

/** Rooms as they outlive a process. It knows who may write to each, and nothing of what is written. */
export class Rooms {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Leases the room of this name, which is made if there is none. Null while another holds it. */
  take(name: string, leaseMs: number): Promise<RoomLease | null> {
    return this.#take(hash(name), leaseMs);
  }

  /** Leases one of the rooms that nobody has held for `unheldMs`. */
  async takeForgotten(unheldMs: number, leaseMs: number): Promise<RoomLease | null> {
    const { dialect, queries } = this.#database;
    const room = await queries
      .selectFrom('rooms')
      .select('id')
      .where('leased_until', '<', fromNow(dialect, -unheldMs))
      .limit(1)
      .executeTakeFirst();
    return room ? this.#take(room.id, leaseMs) : null;
  }

  /** Commits the writes of many rooms at once, and renews their leases. Returns the leases that were still held. */
  write(writes: RoomWrite[], leaseMs: number): Promise<string[]> {
    const leasesOf = (some: RoomWrite[]) => some.map(({ lease }) => lease);
    return inTransaction(this.#database, async (queries) => {
      const renew = (some: RoomWrite[], milliseconds: number) =>
        queries
          .updateTable('rooms')
          .set({ leased_until: fromNow(this.#database.dialect, milliseconds) })
          .where('lease', 'in', leasesOf(some))
          .execute();
      // This locks the rows, so no room changes hands between the check and the commit.
      await renew(writes, leaseMs);
      const rows = await queries
        .selectFrom('rooms')
        .select('lease')
        .where('lease', 'in', leasesOf(writes))
        .execute();
      const leases = new Set(rows.map(({ lease }) => lease));
      const held = writes.filter(({ lease }) => leases.has(lease));
      await append(queries, held);
      const released = held.filter(({ last }) => last === 'release');
      const removed = held.filter(({ last }) => last === 'remove');
      if (released.length) await renew(released, 0);
      if (removed.length) await queries.deleteFrom('rooms').where('lease', 'in', leasesOf(removed)).execute();
      return [...leases];
    });
  }

  async #take(id: string, leaseMs: number): Promise<RoomLease | null> {
    const { dialect } = this.#database;
    const now = fromNow(dialect, 0);
    // Many may be waiting for a dead process's leases to run out, and a read costs far less than a write.
    const held = this.#database.queries.selectFrom('rooms').select('id').where('id', '=', id);
    if (await held.where('leased_until', '>', now).executeTakeFirst()) return null;
    return inTransaction(this.#database, async (queries) => {
      const lease = newId();
      await upsert(dialect, queries.insertInto('rooms').values({ id, lease, leased_until: 0 }), { id });
      const { numUpdatedRows } = await queries
        .updateTable('rooms')
        .set({ lease, leased_until: fromNow(dialect, leaseMs) })
        .where('id', '=', id)
        .where('leased_until', '<=', now)
        .executeTakeFirstOrThrow();
      if (!numUpdatedRows) return null;
      const lines = await queries
        .selectFrom('room_log')
        .select('text')
        .where('room_id', '=', id)
        .orderBy('position')
        .execute();
      return { id, lease, log: lines.map(({ text }) => text) };
    });
  }
}
