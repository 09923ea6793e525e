import { sql } from 'kysely';
import { key, required, type Step } from './step.ts';

export const rooms: Step = async ({ dialect, table }) => {
  await table('rooms')
    .addColumn('id', 'varchar(64)', key)
    .addColumn('lease', 'varchar(32)', (column) => column.notNull().unique())
    .addColumn('leased_until', 'bigint', required)
    .execute();
  await table('room_log')
    .addColumn('room_id', 'varchar(64)', required)
    .addColumn('position', 'integer', required)
    .addColumn('text', dialect === 'mysql' ? sql`longtext` : 'text', required)
    .addPrimaryKeyConstraint('room_log_key', ['room_id', 'position'])
    .addForeignKeyConstraint('room_log_room', ['room_id'], 'rooms', ['id'], (link) =>
      link.onDelete('cascade'),
    )
    .execute();
};
