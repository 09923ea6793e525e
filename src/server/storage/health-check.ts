import { LIMITS } from '../api-limits.ts';
import { diskFull } from './faults.ts';
import { newId } from './secrets.ts';
import type { Database } from './tables.ts';
import { inTransaction } from './transaction.ts';

/** However often it is asked, the check writes no more often than this. */
const TRIAL_MS = 2000;

/** Commits a guest and a save that are gone again by the end of the transaction. */
const tryWriting = (database: Database, size: number) =>
  inTransaction(database, async (queries) => {
    const id = newId();
    await queries
      .insertInto('guests')
      .values({ id, name: '', recovery_hash: id, created_at: 0, changed_at: 0 })
      .execute();
    await queries
      .insertInto('saves')
      .values({ id, guest_id: id, mode: '', slot: '', saved_at: 0, size, text: ' '.repeat(size) })
      .execute();
    await queries.deleteFrom('guests').where('id', '=', id).execute();
  });

/** Finds out whether the database answers, and takes writes. */
export class HealthCheck {
  #isDiskFull = false;
  #trial: Promise<void> = Promise.resolve();
  #nextTrialAt = -Infinity;

  noteDiskFull(): void {
    this.#isDiskFull = true;
  }

  async run(database: Database): Promise<void> {
    await database.queries.selectFrom('guests').select('id').limit(1).execute();
    if (performance.now() >= this.#nextTrialAt) {
      this.#nextTrialAt = Infinity;
      this.#trial = this.#try(database).finally(() => (this.#nextTrialAt = performance.now() + TRIAL_MS));
    }
    await this.#trial;
    if (this.#isDiskFull) throw diskFull(new Error('A write has failed for lack of room.'));
  }

  /** A small write may still fit on a full disk, so only the largest save shows that there is room again. */
  async #try(database: Database) {
    if (!this.#isDiskFull) return tryWriting(database, 0);
    await tryWriting(database, LIMITS.saveBytes);
    this.#isDiskFull = false;
  }
}
