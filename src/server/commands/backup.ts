import { existsSync } from 'node:fs';
import { link, mkdtemp, open, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { isUrl, openExistingFile } from './existing-database.ts';

const USE_A_DUMP = `"backup" copies only a SQLite file. For MySQL or MariaDB, run one of:
  mysqldump --single-transaction --no-tablespaces -h HOST -u USER -p DATABASE > backup.sql
  mariadb-dump --single-transaction -h HOST -u USER -p DATABASE > backup.sql`;

/** Makes the file private and durable, and returns its size. */
async function seal(path: string): Promise<number> {
  const file = await open(path, 'r+');
  try {
    await file.chmod(0o600);
    await file.sync();
    return (await file.stat()).size;
  } finally {
    await file.close();
  }
}

/** Copies one moment of the database. The copy gets its name only when it is whole. */
export async function backup(database: string, folder: string, name: string): Promise<string> {
  if (isUrl(database)) throw new Error(USE_A_DUMP);
  const target = resolve(folder, name);
  if (existsSync(target)) throw new Error(`"${target}" exists already. Choose another name.`);
  if (!existsSync(dirname(target))) throw new Error(`The folder "${dirname(target)}" does not exist.`);
  const source = await openExistingFile(database);
  let scratch: string | undefined;
  try {
    scratch = await mkdtemp(`${target}.partial-`);
    const copy = join(scratch, 'copy');
    // SQLite's own `.backup` starts again at each write by another process, and this does not.
    source.prepare('vacuum into ?').run([copy]);
    const size = await seal(copy);
    // Unlike a rename, a link fails if the name has been taken meanwhile.
    await link(copy, target);
    return `Wrote ${size} bytes to ${target}`;
  } catch (cause) {
    throw new Error(`Cannot write "${target}": ${(cause as Error).message}.`, { cause });
  } finally {
    source.close();
    if (scratch) await rm(scratch, { recursive: true });
  }
}
