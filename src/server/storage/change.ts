import type { Database, Queries } from './tables.ts';

/** MySQL undid the transaction in favour of another, and asks for it again. */
const RETRIED = ['ER_LOCK_DEADLOCK', 'ER_CHECKREAD'];
const TRIES = 5;

/**
 * Runs a transaction that has these guests to itself, whichever process asks. It begins by writing to their rows,
 * which locks them on MySQL and takes the whole file on SQLite, so what it then reads stays true until it ends.
 */
export async function change<T>(
  { queries }: Database,
  guests: readonly string[],
  work: (queries: Queries) => Promise<T>,
): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await queries.transaction().execute(async (inside) => {
        for (const id of guests.toSorted())
          await inside.updateTable('guests').set({ changed_at: Date.now() }).where('id', '=', id).execute();
        return work(inside);
      });
    } catch (error) {
      if (tries === TRIES || !RETRIED.includes(String((error as { code?: string }).code))) throw error;
    }
  }
}
