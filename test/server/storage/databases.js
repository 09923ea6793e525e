import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { createConnection } from 'mysql2/promise';
import { mysqlOptions } from '../../../src/server/storage/mysql-options.ts';
import { mariadb, mysql, NO_MARIADB, NO_MYSQL } from '../services.js';

const folder = mkdtempSync(join(tmpdir(), 'dukes-storage-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

/** A kind of database. `fresh` resolves to the location of an empty one. */
export const SQLITE = {
  kind: 'SQLite',
  skip: false,
  fresh: async () => join(mkdtempSync(join(folder, 'one-')), 'realm.db'),
};

/** Like `SQLITE`. It starts a MariaDB unless the environment names one. */
export const findMariadb = async () => ({
  kind: 'MariaDB',
  skip: (await mariadb()) ? false : NO_MARIADB,
  fresh: mariadb,
});

export const findMysql = async () => ({
  kind: 'MySQL',
  skip: (await mysql()) ? false : NO_MYSQL,
  fresh: mysql,
});

/** Another program's connection, until the test ends. Resolves to a function that runs SQL on it. */
export async function otherProgram(t, location) {
  if (!location.startsWith('mysql://')) {
    const file = new Sqlite(location);
    t.after(() => file.close());
    return async (sql) => file.exec(sql);
  }
  const connection = await createConnection({ ...(await mysqlOptions(location)), multipleStatements: true });
  t.after(() => connection.destroy());
  // A dump is written with backslash escapes, which the tests' servers turn off on purpose.
  await connection.query("set session sql_mode = ''");
  return (sql) => connection.query(sql);
}

export const save = (text, base = null) => ({ mode: 'conquest', slot: 'auto', text, base });
