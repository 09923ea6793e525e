import { dukeName } from '../../engine/names.ts';
import { createRandom } from '../../engine/random.ts';
import type { Guest } from '../../protocol/api.ts';
import { LIMITS } from '../http/limits.ts';
import { change } from './change.ts';
import { hash, hashRecoveryCode, newId, newRecoveryCode, newToken } from './secrets.ts';
import type { Database, Queries } from './tables.ts';

/**
 * One line of text, without what could reorder, hide or tower over its neighbours. It is empty if nothing visible
 * is left. Markup is kept as typed, since a name is only ever shown as text.
 */
export function cleanName(given: string): string {
  const line = given
    .normalize('NFC')
    .replace(/\s/g, ' ')
    // The two joiners are part of Persian and Indic spelling.
    .replace(/(?!\u200c|\u200d)[\p{Cc}\p{Cf}\p{Cs}\u115f\u1160\u2800\u3164\uffa0]/gu, '')
    .replace(/(\p{M}{4})\p{M}+/gu, '$1')
    .replace(/ +/g, ' ');
  const name = [...line.trim()].slice(0, LIMITS.nameLength).join('').trim();
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(name) ? name : '';
}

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
    const name = cleanName(given) || dukeName(createRandom(id));
    const recoveryCode = newRecoveryCode();
    const now = Date.now();
    return change(this.#database, [], async (queries) => {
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
    return change(this.#database, [guest.id], async (queries) => {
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
    const name = cleanName(given);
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
