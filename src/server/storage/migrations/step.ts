import { sql, type ColumnDefinitionBuilder, type Kysely } from 'kysely';
import type { Dialect } from '../tables.ts';

export const required = (column: ColumnDefinitionBuilder) => column.notNull();
export const key = (column: ColumnDefinitionBuilder) => column.notNull().primaryKey();

export function toolsFor(dialect: Dialect, queries: Kysely<unknown>) {
  const table = (name: string) => {
    const made = queries.schema.createTable(name).ifNotExists();
    return dialect === 'mysql'
      ? made.modifyEnd(sql`engine = InnoDB character set utf8mb4 collate utf8mb4_bin`)
      : made;
  };
  /** A table whose rows go when their guest does. */
  const owned = (name: string) =>
    table(name)
      .addColumn('guest_id', 'varchar(32)', required)
      .addForeignKeyConstraint(`${name}_guest`, ['guest_id'], 'guests', ['id'], (link) =>
        link.onDelete('cascade'),
      );
  return { dialect, queries, table, owned };
}

/**
 * One migration. A released one is never changed: add another. MySQL cannot undo a partial one, so each statement
 * must be safe to run again. That is why indexes are declared with their tables, as unique constraints.
 */
export type Step = (tools: ReturnType<typeof toolsFor>) => Promise<void>;
