import assert from 'node:assert/strict';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import Sqlite from 'libsql';
import { runCommand } from '../../../src/server/commands/index.ts';
import { openStorage } from '../../../src/server/storage/index.ts';
import { findMariadb, findMysql, SQLITE } from '../storage/databases.js';
import { describeModeration } from './moderation-cases.js';

const mariadb = await findMariadb();
describeModeration(mariadb);
describeModeration(await findMysql());

test('an empty MySQL database is refused, and gets no tables', { skip: mariadb.skip }, async () => {
  const database = await mariadb.fresh();
  for (let tries = 2; tries--;)
    await assert.rejects(runCommand(['guests', 'find', 'a'], { database, folder: '.' }), /Check --database/);
});

test('a backup ends, and is whole, while another thread writes without a pause', async (t) => {
  const database = await SQLITE.fresh();
  const { guests, saves, close } = await openStorage(database);
  t.after(close);
  const { id } = await guests.create();
  for (const slot of 'abcde')
    await saves.write(id, { mode: 'quest', slot, text: slot.repeat(4e6), base: null });
  // The backup blocks this thread, so writes must be queued ahead for the other.
  let done = false;
  const writers = Array.from({ length: 50 }, async () => {
    while (!done) await guests.create();
  });
  const folder = dirname(database);
  await runCommand(['backup', 'copy.db'], { database, folder }).finally(() => (done = true));
  await Promise.all(writers);

  const copy = new Sqlite(join(folder, 'copy.db'));
  const valueOf = (query) => copy.prepare(query).raw().get()[0];
  assert.equal(valueOf('pragma integrity_check'), 'ok');
  assert.equal(valueOf('select sum(length(text)) from saves'), 20e6);
  assert.equal(valueOf('select count(*) from tokens'), valueOf('select count(*) from guests'));
});
