import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mariadb, NO_MARIADB } from '../services.js';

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
