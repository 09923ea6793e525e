import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  CompiledQuery,
  Kysely,
  MysqlDialect,
  SqliteDialect,
  type MysqlPool,
  type SqliteDatabase,
} from 'kysely';
import type { Database } from './tables.ts';

const BUSY_MS = 5000;

async function sqlite(path: string): Promise<Database> {
  const { default: Sqlite } = await import('libsql');
  // If the folder were created, a typo in the path would silently start an empty database.
  if (!existsSync(dirname(path)))
    throw new Error(
      `the folder "${dirname(path)}" does not exist. Check --database, or make the folder first`,
    );
  const isNewFile = path !== ':memory:' && !existsSync(path);
  const file = new Sqlite(path);
  file.exec(`pragma busy_timeout = ${BUSY_MS}`);
  // This pragma ignores `busy_timeout` when another process is running it too, so it is retried.
  for (let tries = 100; ; await sleep(50)) {
    try {
      file.exec('pragma journal_mode = wal');
      break;
    } catch (error) {
      if (!String((error as { code?: string }).code).startsWith('SQLITE_BUSY') || !tries--) throw error;
    }
  }
  // With `full`, a commit returns only once it is on the disk.
  file.exec('pragma synchronous = full; pragma foreign_keys = on');
  const dialect = new SqliteDialect({ database: file as unknown as SqliteDatabase });
  return { dialect: 'sqlite', queries: new Kysely({ dialect }), isNewFile };
}

async function mysql(uri: string): Promise<Database> {
  if (new URL(uri).pathname.length < 2) throw new Error('the URL must end in the name of a database');
  const { createPool } = await import('mysql2');
  const pool = createPool({ uri, charset: 'utf8mb4_bin', connectionLimit: 10, enableKeepAlive: true });
  const dialect = new MysqlDialect({
    pool: pool as unknown as MysqlPool,
    // The database's own mode could silently cut text short, or turn off the escapes that mysql2 relies on.
    async onCreateConnection(connection) {
      await connection.executeQuery(CompiledQuery.raw("set session sql_mode = 'STRICT_ALL_TABLES'"));
    },
  });
  return { dialect: 'mysql', queries: new Kysely({ dialect }) };
}

export async function connect(database: string): Promise<Database> {
  if (/^(mysql|mariadb):\/\//i.test(database)) return mysql(database);
  // libsql would take a URL for a remote database of its own kind.
  if (!database || /^[a-z][\w+.-]+:/i.test(database))
    throw new Error('expected the path of a SQLite file, or a mysql:// URL');
  return sqlite(database);
}
