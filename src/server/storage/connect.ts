import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  CompiledQuery,
  Kysely,
  MysqlAdapter,
  MysqlDialect,
  MysqlIntrospector,
  MysqlQueryCompiler,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type MysqlPool,
} from 'kysely';
import { SqliteDriver } from './sqlite-driver.ts';
import type { Database, Queries } from './tables.ts';

/** Its own `queries` are for migrations and commands, and may take as long as they need. */
export interface Connection extends Database {
  /** For a running server. Every wait has an end, and trouble with the database is a `Refusal`. */
  serving: Database;
  /** The same, but never short of a connection because of other work. */
  forRooms: Database;
}

export const isUrl = (database: string): boolean => /^[a-z][\w+.-]+:/i.test(database);

async function sqlite(path: string, onDiskFull: () => void): Promise<Connection> {
  const { default: Sqlite } = await import('libsql');
  // If the folder were created, a typo in the path would silently start an empty database.
  if (!existsSync(dirname(path)))
    throw new Error(
      `the folder "${dirname(path)}" does not exist. Check --database, or make the folder first`,
    );
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new Error('that is a folder, not a file');
  const isNewFile = path !== ':memory:' && !existsSync(path);
  const queries: Queries = new Kysely({
    dialect: {
      createDriver: () => new SqliteDriver(new Sqlite(path), onDiskFull),
      createAdapter: () => new SqliteAdapter(),
      createIntrospector: (database) => new SqliteIntrospector(database),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  });
  const database = { dialect: 'sqlite', queries } as const;
  return { ...database, isNewFile, serving: database, forRooms: database };
}

async function mysql(url: string, onDiskFull: () => void): Promise<Connection> {
  const { createPool } = await import('mysql2');
  const { MysqlDriver, SET_MODE } = await import('./mysql-driver.ts');
  const { mysqlOptions } = await import('./mysql-options.ts');
  const options = await mysqlOptions(url);
  const bounded = (connections: number): Database => ({
    dialect: 'mysql',
    queries: new Kysely({
      dialect: {
        createDriver: () => new MysqlDriver(options, connections, onDiskFull),
        createAdapter: () => new MysqlAdapter(),
        createIntrospector: (database) => new MysqlIntrospector(database),
        createQueryCompiler: () => new MysqlQueryCompiler(),
      },
    }),
  });
  const dialect = new MysqlDialect({
    pool: createPool({ ...options }) as unknown as MysqlPool,
    async onCreateConnection(connection) {
      await connection.executeQuery(CompiledQuery.raw(SET_MODE));
    },
  });
  return { dialect: 'mysql', queries: new Kysely({ dialect }), serving: bounded(10), forRooms: bounded(4) };
}

export async function connect(database: string, onDiskFull = () => {}): Promise<Connection> {
  if (/^(mysql|mariadb):\/\//i.test(database)) return mysql(database, onDiskFull);
  // libsql would take a URL for a remote database of its own kind.
  if (!database || isUrl(database)) throw new Error('expected the path of a SQLite file, or a mysql:// URL');
  return sqlite(database, onDiskFull);
}
