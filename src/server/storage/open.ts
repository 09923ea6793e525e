import { connect, type Connection } from './connect.ts';
import { describe, withoutSecrets } from './faults.ts';
import { Guests } from './guests.ts';
import { HealthCheck } from './health-check.ts';
import { migrate } from './migrations/index.ts';
import { Ratings } from './ratings.ts';
import { Rooms } from './rooms.ts';
import { Saves } from './saves.ts';
import { Scores } from './scores.ts';
import { ROW_BYTES, SizeCap } from './size-cap.ts';

/** All that outlives the process. A write is committed by the time that its promise resolves. */
export interface Storage {
  guests: Guests;
  saves: Saves;
  ratings: Ratings;
  scores: Scores;
  rooms: Rooms;
  /** Whether opening it made a SQLite file. */
  isNewFile: boolean;
  /** Rejects unless the database answers, and took a write in the last two seconds. */
  check(): Promise<void>;
  close(): Promise<void>;
}

function capped(guests: Guests, cap: SizeCap): Guests {
  const create = guests.create.bind(guests);
  guests.create = (...args) =>
    cap.guard((grow) => {
      grow(ROW_BYTES);
      return create(...args);
    });
  return guests;
}

/** Opens a SQLite file or a `mysql://` URL in this thread, and brings its tables up to date. */
export async function openStorage(location: string, { maxBytes = Infinity } = {}): Promise<Storage> {
  const health = new HealthCheck();
  let connection: Connection | undefined;
  try {
    connection = await connect(location, () => health.noteDiskFull());
    await migrate(connection);
    // A server keeps no connection that could wait without end.
    if (connection.queries !== connection.serving.queries) await connection.queries.destroy();
  } catch (cause) {
    await connection?.queries.destroy().catch(() => {});
    throw new Error(`Cannot open the database "${withoutSecrets(location)}": ${describe(cause)}.`, { cause });
  }
  const { serving, forRooms, isNewFile = false } = connection;
  const cap = new SizeCap(serving, maxBytes);
  return {
    guests: capped(new Guests(serving), cap),
    saves: new Saves(serving, cap),
    ratings: new Ratings(serving),
    scores: new Scores(serving),
    rooms: new Rooms(forRooms),
    isNewFile,
    check: () => health.run(serving),
    async close() {
      await Promise.all([...new Set([serving, forRooms])].map(({ queries }) => queries.destroy()));
    },
  };
}
