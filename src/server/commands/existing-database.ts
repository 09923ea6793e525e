import { existsSync } from 'node:fs';
import type Sqlite from 'libsql';
import { connect, isUrl } from '../storage/connect.ts';
import { describe, LOCK_WAIT_MS } from '../storage/faults.ts';

const notOurs = (cause: unknown) =>
  new Error(`Cannot read the server's database: ${describe(cause)}. Check --database.`, { cause });

/** Opens a server's SQLite file as it is, without making it, migrating it or changing its journal. */
export async function openExistingFile(path: string): Promise<Sqlite.Database> {
  if (!existsSync(path)) throw new Error(`There is no database at "${path}". Check --database.`);
  const { default: Sqlite } = await import('libsql');
  let file: Sqlite.Database | undefined;
  try {
    file = new Sqlite(path);
    file.exec(`pragma busy_timeout = ${LOCK_WAIT_MS}; select recovery_hash from guests limit 0`);
    return file;
  } catch (cause) {
    file?.close();
    throw notOurs(cause);
  }
}

/** Rejects unless a server has made its tables there. */
export async function demandExisting(database: string): Promise<void> {
  if (!isUrl(database)) return void (await openExistingFile(database)).close();
  const { queries } = await connect(database).catch((cause) => Promise.reject(notOurs(cause)));
  try {
    await queries.selectFrom('guests').select('recovery_hash').limit(0).execute();
  } catch (cause) {
    throw notOurs(cause);
  } finally {
    await queries.destroy();
  }
}
