import { connect } from './connect.ts';
import { Guests } from './guests.ts';
import { migrate } from './migrations/index.ts';
import { Ratings } from './ratings.ts';
import { Rooms } from './rooms.ts';
import { Saves } from './saves.ts';
import { Scores } from './scores.ts';
import type { Database } from './tables.ts';

/** All that outlives the process. A write is committed by the time that its promise resolves. */
export interface Storage {
  guests: Guests;
  saves: Saves;
  ratings: Ratings;
  scores: Scores;
  rooms: Rooms;
  /** Whether opening it made a SQLite file. */
  isNewFile: boolean;
  /** Rejects unless the database answers a query. */
  check(): Promise<void>;
  close(): Promise<void>;
}

/** A URL is shown without its user, password and options. */
const withoutSecrets = (database: string) => database.replace(/\/\/.*@/, '//').replace(/(:\/\/.*)\?.*/, '$1');

/** Opens a SQLite file or a `mysql://` URL in this thread, and brings its tables up to date. */
export async function openStorage(location: string, _limits: { maxBytes?: number } = {}): Promise<Storage> {
  let database: Database | undefined;
  try {
    database = await connect(location);
    await migrate(database);
  } catch (cause) {
    await database?.queries.destroy().catch(() => {});
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot open the database "${withoutSecrets(location)}": ${message || code}.`, { cause });
  }
  const { queries } = database;
  return {
    guests: new Guests(database),
    saves: new Saves(database),
    ratings: new Ratings(database),
    scores: new Scores(database),
    rooms: new Rooms(database),
    isNewFile: !!database.isNewFile,
    async check() {
      await queries.selectFrom('guests').select('id').limit(1).execute();
    },
    close: () => queries.destroy(),
  };
}
