import { sql } from 'kysely';
import type { Routes, SaveSummary } from '../../protocol/api.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { LIMITS } from '../api-limits.ts';
import { demandActive } from './guest-status.ts';
import { newId } from './secrets.ts';
import { ROW_BYTES, type SizeCap } from './size-cap.ts';
import type { Database, Queries } from './tables.ts';
import { withGuestsLocked } from './transaction.ts';

type Write = Routes['POST /saves'];

/** Every read starts here, so none can reach another guest's saves. */
const savesOf = (queries: Queries, guestId: string) =>
  queries
    .selectFrom('saves')
    .select(['id', 'mode', 'slot', 'saved_at as savedAt', 'size'])
    .where('guest_id', '=', guestId);

const list = (queries: Queries, guestId: string): Promise<SaveSummary[]> =>
  savesOf(queries, guestId).orderBy('saved_at', 'desc').orderBy('id').execute();

function checkQuota(kept: SaveSummary[], size: number) {
  const { savesPerGuest, bytesPerGuest } = LIMITS;
  if (kept.length < savesPerGuest && kept.reduce((sum, save) => sum + save.size, size) <= bytesPerGuest)
    return;
  const message = `A guest may keep ${savesPerGuest} saves and ${bytesPerGuest} bytes. Delete a save first.`;
  throw new Refusal('quota-full', message);
}

export class Saves {
  readonly #database: Database;
  readonly #cap: SizeCap;

  constructor(database: Database, cap: SizeCap) {
    this.#database = database;
    this.#cap = cap;
  }

  /** The newest first. */
  list(guestId: string): Promise<SaveSummary[]> {
    return list(this.#database.queries, guestId);
  }

  async read(guestId: string, id: string): Promise<(SaveSummary & { text: string }) | null> {
    const saves = savesOf(this.#database.queries, guestId);
    return (await saves.select('text').where('id', '=', id).executeTakeFirst()) ?? null;
  }

  /** Replaces only the copy that the writer has seen, so a copy from another device is never lost. */
  write(guestId: string, save: Write['body']): Promise<Write['answer']> {
    return this.#cap.guard((grow) => this.#write(guestId, save, grow));
  }

  async #write(guestId: string, { mode, slot, text, base }: Write['body'], grow: (bytes: number) => void) {
    const size = Buffer.byteLength(text);
    if (size > LIMITS.saveBytes) throw new Refusal('too-large', `A save may have ${LIMITS.saveBytes} bytes.`);
    return withGuestsLocked(this.#database, [guestId], async (queries) => {
      await demandActive(queries, guestId);
      // Slots are compared here because MySQL ignores spaces at the end of a text.
      const inSlot = (save: SaveSummary) => save.mode === mode && save.slot === slot;
      const all = await list(queries, guestId);
      const replaced = all.find((save) => inSlot(save) && save.id === base);
      const kept = all.filter((save) => save !== replaced);
      checkQuota(kept, size);
      grow(replaced ? size - replaced.size : size + ROW_BYTES);
      if (replaced) await queries.deleteFrom('saves').where('id', '=', replaced.id).execute();
      // A later write is dated later, even within a millisecond or by a process whose clock is behind.
      const savedAt = Math.max(Date.now(), (all[0]?.savedAt ?? 0) + 1);
      const id = newId();
      // Escaping a long text's quotes one by one would hold up the rooms' writes. Bytes need no escaping.
      const stored =
        this.#database.dialect === 'mysql' ? sql<string>`convert(${Buffer.from(text)} using utf8mb4)` : text;
      await queries
        .insertInto('saves')
        .values({ id, guest_id: guestId, mode, slot, saved_at: savedAt, size, text: stored })
        .execute();
      return { saved: { id, mode, slot, savedAt, size }, rivals: kept.filter(inSlot) };
    });
  }

  /** False if this guest has no such save. */
  remove(guestId: string, id: string): Promise<boolean> {
    return withGuestsLocked(this.#database, [guestId], async (queries) => {
      const { numDeletedRows } = await queries
        .deleteFrom('saves')
        .where('guest_id', '=', guestId)
        .where('id', '=', id)
        .executeTakeFirstOrThrow();
      return numDeletedRows > 0;
    });
  }
}
