import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import Sqlite from 'libsql';
import { runCommand } from '../../../src/server/commands/index.ts';
import { openStorage } from '../../../src/server/storage/open.ts';
import { SQLITE } from '../storage/databases.js';
import { describeModeration } from './moderation-cases.js';

describeModeration(SQLITE);

async function emptyFolder() {
  const database = await SQLITE.fresh();
  const folder = dirname(database);
  return { database, folder, run: (...words) => runCommand(words, { database, folder }) };
}

test('a wrong command line says what is expected', async () => {
  const { run } = await emptyFolder();
  for (const words of [[], ['guests'], ['scores', 'ban', 'x']])
    await assert.rejects(run(...words), /no such command.*guests unban ID/);
  for (const values of [['id'], ['id', ''], ['id', 'Two', 'Words']])
    await assert.rejects(run('guests', 'rename', ...values), /Expected "guests rename ID NAME"/);
});

test('no command makes a database, or changes a file that is none', async () => {
  const { database, folder, run } = await emptyFolder();
  const commands = [
    ['backup', 'copy.db'],
    ['guests', 'find', 'a'],
  ];
  for (const words of commands) await assert.rejects(run(...words), /no database at/);
  assert.deepEqual(readdirSync(folder), []);
  for (const text of ['', 'Not a database. '.repeat(100)]) {
    writeFileSync(database, text);
    for (const words of commands) await assert.rejects(run(...words), /Check --database/);
    assert.deepEqual([readdirSync(folder), readFileSync(database, 'utf8')], [['realm.db'], text]);
  }
});

test('a backup holds what an open server has committed, and replaces no file', async (t) => {
  const { database, folder, run } = await emptyFolder();
  const storage = await openStorage(database);
  t.after(storage.close);
  const { id, token } = await storage.guests.create();
  const name = "it's.db";
  const both = await Promise.allSettled([run('backup', name), run('backup', name)]);
  assert.deepEqual(both.map(({ status }) => status).sort(), ['fulfilled', 'rejected']);
  await assert.rejects(run('backup', 'realm.db'), /exists already/);
  await assert.rejects(run('backup', 'typo/copy.db'), /folder ".*typo" does not exist/);
  assert.deepEqual(
    readdirSync(folder).filter((file) => !file.startsWith('realm.db')),
    [name],
  );
  const copy = await openStorage(join(folder, name));
  t.after(copy.close);
  assert.equal((await copy.guests.identify(token)).id, id);
});

test('a backup does not migrate, and one that fails leaves nothing', async () => {
  const { database, folder, run } = await emptyFolder();
  new Sqlite(database).exec(
    readFileSync(new URL('../storage/samples/sqlite-1.sql', import.meta.url), 'utf8'),
  );
  const before = readFileSync(database);
  await run('backup', 'copy.db');
  assert.ok(readFileSync(database).equals(before));
  assert.equal(
    new Sqlite(join(folder, 'copy.db')).prepare('select name from kysely_migration').all().length,
    1,
  );
  writeFileSync(database, before.fill(255, before.length - 4096));
  await assert.rejects(run('backup', 'damaged.db'), /Cannot write .*malformed/);
  assert.deepEqual(readdirSync(folder), ['copy.db', 'realm.db']);
});

test('on MySQL, a backup names the dump command and not the password', () =>
  assert.rejects(
    runCommand(['backup', 'copy.db'], { database: 'mysql://duke:secret@127.0.0.1/realm', folder: '.' }),
    ({ message }) => message.includes('mysqldump --single-transaction') && !message.includes('secret'),
  ));
