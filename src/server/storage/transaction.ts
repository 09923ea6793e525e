import type { Database, Queries } from './tables.ts';

/** MySQL's errors for a transaction that it rolled back in favour of another. Running it again is safe. */
const RETRIED = ['ER_LOCK_DEADLOCK', 'ER_CHECKREAD'];
const TRIES = 5;

/** `work` may be run more than once. It must begin with a write, which is what takes the locks. */
export async function inTransaction<T>(
  { queries }: Database,
  work: (queries: Queries) => Promise<T>,
): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await queries.transaction().execute(work);
    } catch (error) {
      if (tries === TRIES || !RETRIED.includes(String((error as { code?: string }).code))) throw error;
    }
  }
}

/**
 * Runs a transaction with these guests locked against every process. It begins by writing to their rows,
 * which locks those rows on MySQL and the whole file on SQLite, so what it then reads stays true until it ends.
 */
export const withGuestsLocked = <T>(
  database: Database,
  guests: readonly string[],
  work: (queries: Queries) => Promise<T>,
): Promise<T> =>
  inTransaction(database, async (transaction) => {
    for (const id of guests.toSorted())
      await transaction.updateTable('guests').set({ changed_at: Date.now() }).where('id', '=', id).execute();
    return work(transaction);
  });
