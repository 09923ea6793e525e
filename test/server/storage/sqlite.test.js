import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { openStorage } from '../../../src/server/storage/open.ts';
import { describeCap } from './cap-cases.js';
import { SQLITE } from './databases.js';
import { describeMigrations } from './migration-cases.js';
import { describeRooms } from './room-cases.js';
import { describeStorage } from './storage-cases.js';

describeStorage(SQLITE);
describeMigrations(SQLITE);
describeRooms(SQLITE);
describeCap(SQLITE);

test('a file that is no database is refused, and left as it was', async () => {
  const path = await SQLITE.fresh();
  const text = 'Not a database. '.repeat(100);
  writeFileSync(path, text);
  await assert.rejects(openStorage(path), /Cannot open the database .*realm\.db.*not a database/);
  assert.equal(readFileSync(path, 'utf8'), text);
});

test('a folder that does not exist is refused, and not made', async () => {
  const folder = join(dirname(await SQLITE.fresh()), 'typo');
  await assert.rejects(openStorage(join(folder, 'realm.db')), /the folder ".*typo" does not exist/);
  assert.equal(existsSync(folder), false);
  await assert.rejects(openStorage(dirname(folder)), /a folder, not a file/);
});

test('a URL of another kind is refused, without repeating its password', () =>
  assert.rejects(openStorage('postgres://duke:secret@127.0.0.1/realm'), ({ message }) => {
    return message.includes('mysql://') && !message.includes('secret');
  }));

test('a file counts as new only when opening it created it', async () => {
  const path = await SQLITE.fresh();
  for (const isNew of [true, false]) {
    const storage = await openStorage(path);
    await storage.close();
    assert.equal(storage.isNewFile, isNew);
  }
});
