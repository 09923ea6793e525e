import { sql } from 'kysely';
import { required, type Step } from './step.ts';

export const moderationFingerprints: Step = async ({ dialect, queries, owned }) => {
  const timeOfGuest = (name: string, column: string) =>
    owned(name).addColumn(column, 'bigint', required).addPrimaryKeyConstraint(`${name}_key`, ['guest_id']);
  await timeOfGuest('bans', 'banned_at').execute();
  await timeOfGuest('name_locks', 'locked_until').execute();
  await timeOfGuest('visits', 'seen_at').execute();
  await owned('fingerprints')
    .addColumn('seed_hash', 'varchar(64)', required)
    .addColumn('claimed_at', 'bigint', required)
    .addColumn('replay_hash', 'varchar(64)', required)
    .addColumn('sample', 'text', required)
    .addPrimaryKeyConstraint('fingerprints_key', ['seed_hash', 'claimed_at', 'replay_hash'])
    .execute();

  // Visits were not recorded until now, so every guest's time starts here.
  await sql`
    insert into visits (guest_id, seen_at)
    select id, ${Date.now()} from guests where id not in (select guest_id from visits)
  `.execute(queries);

  // Without these, deleting a guest reads the whole of each table. MySQL indexes a foreign key by itself.
  if (dialect === 'sqlite')
    for (const table of ['standings', 'results', 'claims', 'fingerprints'])
      await queries.schema
        .createIndex(`${table}_by_guest`)
        .ifNotExists()
        .on(table)
        .column('guest_id')
        .execute();
};
