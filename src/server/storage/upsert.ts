import type { InsertQueryBuilder, UpdateObject } from 'kysely';
import type { Dialect, Tables } from './tables.ts';

/** Inserts a row or, if there is one with its primary key, makes these changes to that one. */
export async function upsert<Table extends keyof Tables>(
  dialect: Dialect,
  insert: InsertQueryBuilder<Tables, Table, unknown>,
  changes: UpdateObject<Tables, Table, Table>,
): Promise<void> {
  await (
    dialect === 'mysql'
      ? insert.onDuplicateKeyUpdate(changes)
      : insert.onConflict((conflict) => conflict.doUpdateSet(changes as never))
  ).execute();
}
