import { dukeName } from '../../engine/names.ts';
import { createRandom } from '../../engine/random.ts';
import type { Guest } from '../../protocol/api.ts';
import { LIMITS } from '../api-limits.ts';
import { cleanName } from '../names.ts';
import { hash, hashRecoveryCode, newId, newRecoveryCode, newToken } from './secrets.ts';
import type { Database, Queries } from './tables.ts';
import { withGuestsLocked } from './transaction.ts';

async function addToken(queries: Queries, guestId: string): Promise<string> {
  const token = newToken();
  await queries
    .insertInto('tokens')
    .values({ hash: hash(token), guest_id: guestId, created_at: Date.now() })
    .execute();
  return token;
}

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
      return { id, name, token: await addToken(queries, id), recoveryCode };
    });
  }

  async identify(token: string): Promise<Guest | null> {
    const found = await this.#database.queries
      .selectFrom('tokens')
      .innerJoin('guests', 'guests.id', 'tokens.guest_id')
      .select(['guests.id', 'guests.name'])
      .where('tokens.hash', '=', hash(token))
      .executeTakeFirst();
    return found ? { id: found.id, name: found.name } : null;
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
    await this.#update(id, { name });
    return { id, name };
  }

  async renewRecoveryCode(id: string): Promise<string> {
    const code = newRecoveryCode();
    await this.#update(id, { recovery_hash: hashRecoveryCode(code) });
    return code;
  }

  #update(id: string, columns: { name: string } | { recovery_hash: string }) {
    return this.#database.queries
      .updateTable('guests')
      .set({ ...columns, changed_at: Date.now() })
      .where('id', '=', id)
      .execute();
  }
}
