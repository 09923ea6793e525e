import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { open, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { isUrl } from '../storage/connect.ts';
import { openExistingFile } from './existing-database.ts';

const USE_A_DUMP = `"backup" copies only a SQLite file. For MySQL or MariaDB, run one of:
  mysqldump --single-transaction --no-tablespaces -h HOST -u USER -p DATABASE > backup.sql
  mariadb-dump --single-transaction --no-tablespaces -h HOST -u USER -p DATABASE > backup.sql`;

/** Only its owner can read it. It fails if the name is taken. */
const createEmpty = (path: string) => writeFile(path, '', { flag: 'wx', mode: 0o600 });

async function flushToDisk(path: string) {
  const file = await open(path, 'r+');
  await file.sync().finally(() => file.close());
}

/** Copies one moment of the database. The copy gets its name only when it is whole. */
export async function backup(database: string, folder: string, name: string): Promise<string> {
  if (isUrl(database)) throw new Error(USE_A_DUMP);
  const target = resolve(folder, name);
  if (existsSync(target)) throw new Error(`"${target}" exists already. Choose another name.`);
  if (!existsSync(dirname(target))) throw new Error(`The folder "${dirname(target)}" does not exist.`);
  const source = await openExistingFile(database);
  const partial = `${target}.${randomUUID()}.partial`;
  try {
    await createEmpty(partial);
    // SQLite's own `.backup` starts again at each write by another process, and this does not.
    source.prepare('vacuum into ?').run([partial]);
    await flushToDisk(partial);
    // A rename alone would replace a file that has taken the name meanwhile.
    await createEmpty(target);
    await rename(partial, target);
    return `Wrote ${(await stat(target)).size} bytes to ${target}`;
  } catch (cause) {
    for (const path of [partial, `${partial}-journal`].filter(existsSync)) await rm(path);
    throw new Error(`Cannot write "${target}": ${(cause as Error).message}.`, { cause });
  } finally {
    source.close();
  }
}
