import { Migrator, sql, type Migration } from 'kysely';
import { log } from '../../log.ts';
import type { Database } from '../tables.ts';
import { guestsSavesStandings } from './0001-guests-saves-standings.ts';
import { rooms } from './0002-rooms.ts';
import { moderationFingerprints } from './0003-moderation-fingerprints.ts';
import { toolsFor, type Step } from './step.ts';

const STEPS: Record<string, Step> = {
  '0001-guests-saves-standings': guestsSavesStandings,
  '0002-rooms': rooms,
  '0003-moderation-fingerprints': moderationFingerprints,
};

export async function migrate({ dialect, queries }: Database): Promise<void> {
  const known = Object.fromEntries(
    Object.entries(STEPS).map(([name, step]): [string, Migration] => [
      name,
      { up: (migrating) => step(toolsFor(dialect, migrating)) },
    ]),
  );
  // Kysely locks out other processes on MySQL, but not on SQLite, where it has only this one connection.
  if (dialect === 'sqlite') await sql`begin immediate`.execute(queries);
  const migrator = new Migrator({ db: queries, provider: { getMigrations: async () => known } });
  const { error, results = [] } = await migrator.migrateToLatest();
  if (!error) {
    if (dialect === 'sqlite') await sql`commit`.execute(queries);
    const migrations = results.map(({ migrationName }) => migrationName);
    const isUpgrade = migrations.length > 0 && migrations.length < Object.keys(STEPS).length;
    if (isUpgrade) log.info({ migrations }, 'The database was migrated');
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
