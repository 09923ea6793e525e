import { Migrator, sql, type ColumnDefinitionBuilder, type Kysely, type Migration } from 'kysely';
import type { Database, Dialect } from './tables.ts';

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const key = (column: ColumnDefinitionBuilder) => column.notNull().primaryKey();

/**
 * A released migration is never changed: add a new one. MySQL cannot undo a partial one, so each statement must
 * be safe to run again. That is why indexes are declared with their tables, as unique constraints.
 */
const migrations = (dialect: Dialect): Record<string, Migration> => ({
  '0001-guests-saves-standings': {
    async up({ schema }: Kysely<unknown>) {
      const table = (name: string) => {
        const made = schema.createTable(name).ifNotExists();
        return dialect === 'mysql'
          ? made.modifyEnd(sql`engine = InnoDB character set utf8mb4 collate utf8mb4_bin`)
          : made;
      };
      const owned = (name: string) =>
        table(name)
          .addColumn('guest_id', 'varchar(32)', required)
          .addForeignKeyConstraint(`${name}_guest`, ['guest_id'], 'guests', ['id'], (link) =>
            link.onDelete('cascade'),
          );

      await table('guests')
        .addColumn('id', 'varchar(32)', key)
        .addColumn('name', 'varchar(60)', required)
        .addColumn('recovery_hash', 'varchar(64)', (column) => column.notNull().unique())
        .addColumn('created_at', 'bigint', required)
        .addColumn('changed_at', 'bigint', required)
        .execute();
      await owned('tokens')
        .addColumn('hash', 'varchar(64)', key)
        .addColumn('created_at', 'bigint', required)
        .addUniqueConstraint('tokens_by_guest', ['guest_id', 'hash'])
        .execute();
      await owned('saves')
        .addColumn('id', 'varchar(32)', key)
        .addColumn('mode', 'varchar(32)', required)
        .addColumn('slot', 'varchar(250)', required)
        .addColumn('saved_at', 'bigint', required)
        .addColumn('size', 'integer', required)
        .addColumn('text', dialect === 'mysql' ? sql`longtext` : 'text', required)
        .addUniqueConstraint('saves_by_guest', ['guest_id', 'id'])
        .execute();
      await owned('standings')
        .addColumn('board', 'varchar(16)', required)
        .addColumn('day', 'varchar(10)', required)
        .addColumn('score', 'integer', required)
        .addColumn('reached_at', 'bigint', required)
        .addPrimaryKeyConstraint('standings_key', ['board', 'day', 'guest_id'])
        .addUniqueConstraint('standings_by_score', ['board', 'day', 'score', 'reached_at', 'guest_id'])
        .execute();
      await owned('results')
        .addColumn('match_hash', 'varchar(64)', required)
        .addColumn('rating', 'integer', required)
        .addColumn('gain', 'integer', required)
        .addColumn('settled_at', 'bigint', required)
        .addPrimaryKeyConstraint('results_key', ['match_hash', 'guest_id'])
        .execute();
      await owned('claims')
        .addColumn('replay_hash', 'varchar(64)', key)
        .addColumn('claimed_at', 'bigint', required)
        .execute();
    },
  },
});

export async function migrate({ dialect, queries }: Database): Promise<void> {
  const known = migrations(dialect);
  // Kysely locks out other processes on MySQL, but not on SQLite, where it has only this one connection.
  if (dialect === 'sqlite') await sql`begin immediate`.execute(queries);
  const migrator = new Migrator({ db: queries, provider: { getMigrations: async () => known } });
  const { error } = await migrator.migrateToLatest();
  if (!error) {
    if (dialect === 'sqlite') await sql`commit`.execute(queries);
    return;
  }
  const applied = await sql<{ name: string }>`select name from kysely_migration`
    .execute(queries)
    .catch(() => null);
  if (dialect === 'sqlite') await sql`rollback`.execute(queries).catch(() => {});
  const newer = applied?.rows.find(({ name }) => !Object.hasOwn(known, name));
  if (!newer) throw error;
  throw new Error(`it is from a newer release (migration "${newer.name}"), so upgrade this server`);
}
