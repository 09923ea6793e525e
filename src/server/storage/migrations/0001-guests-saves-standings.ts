import { sql } from 'kysely';
import { key, required, type Step } from './step.ts';

export const guestsSavesStandings: Step = async ({ dialect, table, owned }) => {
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
};
