import { sql } from 'kysely';
import { capReached } from './faults.ts';
import type { Database } from './tables.ts';

/** About what a guest or a save takes up with its indexes, apart from the save's text. */
export const ROW_BYTES = 512;
/** How long other processes' writes may go uncounted. */
const MEASURE_MS = 10_000;

async function usedBytes({ dialect, queries }: Database): Promise<number> {
  const used =
    dialect === 'sqlite'
      ? sql`(select (page_count - freelist_count) * page_size
          from pragma_page_count, pragma_freelist_count, pragma_page_size)`
      : // MySQL's own figures are cached for a day, and do not fall when rows are deleted.
        sql`(select coalesce(sum(size + ${ROW_BYTES}), 0) from saves) + (select count(*) from guests) * ${ROW_BYTES}`;
  return Number((await queries.selectNoFrom(used.as('used')).executeTakeFirstOrThrow()).used);
}

class NoRoom extends Error {}

/** Keeps new guests and saves within `--max-database-mb`. Measuring is costly on MySQL, so it keeps a running count. */
export class SizeCap {
  readonly #database: Database;
  readonly #maxBytes: number;
  #used = 0;
  #measuredAt = -Infinity;
  #measuring: Promise<unknown> = Promise.resolve();
  #nextMeasure: Promise<void> | null = null;

  constructor(database: Database, maxBytes: number) {
    this.#database = database;
    this.#maxBytes = maxBytes;
  }

  /** `write` calls `grow` before it adds anything. If that throws, `write` may be run once more. */
  async guard<T>(write: (grow: (bytes: number) => void) => Promise<T>): Promise<T> {
    if (this.#measuredAt === -Infinity) await this.#measure();
    // If this fails, the count goes on from the last figure, and the write finds out about the database by itself.
    else if (performance.now() - this.#measuredAt > MEASURE_MS) this.#measure().catch(() => {});
    try {
      return await write((bytes) => this.#grow(bytes, () => new NoRoom()));
    } catch (error) {
      if (!(error instanceof NoRoom)) throw error;
    }
    // The count knows nothing of what has been deleted, so only a new measure can refuse.
    await this.#measure();
    const cause = `It has reached --max-database-mb (${this.#maxBytes / 2 ** 20}).`;
    return write((bytes) => this.#grow(bytes, () => capReached(new Error(cause))));
  }

  #grow(bytes: number, makeError: () => Error) {
    if (bytes > 0 && this.#used + bytes > this.#maxBytes) throw makeError();
    this.#used += Math.max(bytes, 0);
  }

  /** One measure runs at a time. All who ask meanwhile share the next, which begins after they have asked. */
  #measure(): Promise<void> {
    this.#nextMeasure ??= this.#measuring.then(async () => {
      this.#nextMeasure = null;
      this.#used = await usedBytes(this.#database);
      this.#measuredAt = performance.now();
    });
    this.#measuring = this.#nextMeasure.catch(() => {});
    return this.#nextMeasure;
  }
}
