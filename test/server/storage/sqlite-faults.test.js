import assert from 'node:assert/strict';
import { copyFileSync, statSync } from 'node:fs';
import { test } from 'node:test';
import { sql } from 'kysely';
import { connect } from '../../../src/server/storage/connect.ts';
import { HealthCheck } from '../../../src/server/storage/health-check.ts';
import { migrate } from '../../../src/server/storage/migrations/index.ts';
import { openStorage } from '../../../src/server/storage/open.ts';
import { inTransaction } from '../../../src/server/storage/transaction.ts';
import { otherProgram, save, SQLITE } from './databases.js';

const MB = 2 ** 20;

/** Returns a function that moves the clock on by this many seconds. */
function fakeClock(t) {
  let now = 0;
  t.mock.method(performance, 'now', () => now);
  return (seconds) => (now += seconds * 1000);
}

async function setUp(t) {
  const path = await SQLITE.fresh();
  const storage = await openStorage(path);
  t.after(storage.close);
  return { ...storage, path, guest: await storage.guests.create('Aude'), run: await otherProgram(t, path) };
}

test('writes wait out a lock of six seconds, and reads are answered meanwhile', async (t) => {
  const pass = fakeClock(t);
  const { guests, saves, guest, run } = await setUp(t);
  await run('begin immediate');
  const writes = Promise.all([guests.rename(guest.id, 'Berthe'), saves.write(guest.id, save('kept'))]);
  for (let seconds = 0; seconds < 6; seconds++, pass(1)) {
    await new Promise((resolve) => setTimeout(resolve, 2));
    assert.equal((await guests.identify(guest.token)).name, 'Aude');
  }
  await run('commit');
  await writes;
  assert.equal((await guests.identify(guest.token)).name, 'Berthe');
  assert.equal((await saves.list(guest.id)).length, 1);
});

test('a longer lock refuses writes, and those that come after it are committed', async (t) => {
  const pass = fakeClock(t);
  const { guests, saves, check, guest, run, path } = await setUp(t);
  await run('begin immediate');
  const time = setInterval(() => pass(5), 1);
  t.after(() => clearInterval(time));
  const busy = { reason: 'busy', status: 503, headers: { 'retry-after': '5' } };
  await assert.rejects(guests.rename(guest.id, 'Refused'), busy);
  await assert.rejects(saves.write(guest.id, save('refused')), busy);
  await assert.rejects(check(), busy);
  await run('commit');
  await guests.rename(guest.id, 'Berthe');
  const { saved } = await saves.write(guest.id, save('kept'));
  pass(2);
  await check();

  const other = await openStorage(path);
  t.after(other.close);
  assert.equal((await other.guests.identify(guest.token)).name, 'Berthe');
  assert.deepEqual(await other.saves.list(guest.id), [saved]);
});

test('a statement that breaks a constraint or fills the disk leaves the connection clean', async (t) => {
  const path = await SQLITE.fresh();
  const database = await connect(path);
  const run = await otherProgram(t, path);
  t.after(() => database.queries.destroy());
  const insert = (text) => (queries) => sql`insert into notes values (${text})`.execute(queries);
  await sql`create table notes (text not null)`.execute(database.queries);
  await sql`pragma max_page_count = 10`.execute(database.queries);
  for (const [text, error] of [
    [null, { code: 'SQLITE_CONSTRAINT_NOTNULL' }],
    ['x'.repeat(MB), { reason: 'database-full', status: 507 }],
  ]) {
    await assert.rejects(insert(text)(database.queries), error);
    const half = (queries) => insert('half')(queries).then(() => insert(text)(queries));
    await assert.rejects(inTransaction(database, half), error);
    await insert('whole')(database.queries);
    await run("update notes set text = text || ' seen'");
  }
  const { rows } = await sql`select text from notes`.execute(database.queries);
  assert.deepEqual(rows, [{ text: 'whole seen seen' }, { text: 'whole seen' }]);
});

test('the health check seldom writes, and fails from a full disk until a large save would fit', async (t) => {
  const pass = fakeClock(t);
  const path = await SQLITE.fresh();
  const health = new HealthCheck();
  const database = await connect(path, () => health.noteDiskFull());
  const { queries } = database;
  t.after(() => queries.destroy());
  await migrate(database);
  const logSize = () => statSync(`${path}-wal`).size;
  const sizes = new Set([logSize()]);
  for (let count = 0; count < 20; count++) sizes.add(await health.run(database).then(logSize));
  assert.equal(sizes.size, 2);

  await sql`pragma max_page_count = 200`.execute(queries);
  await assert.rejects(sql`create table large as select zeroblob(${MB})`.execute(queries));
  for (const seconds of [0, 2, 2]) {
    pass(seconds);
    await assert.rejects(health.run(database), { reason: 'database-full' });
  }
  await sql`pragma max_page_count = 10000`.execute(queries);
  pass(2);
  await health.run(database);
  assert.deepEqual(await queries.selectFrom('guests').selectAll().execute(), []);
});

test('a log that grew behind a long reader shrinks again', async (t) => {
  const { saves, guest, run, path } = await setUp(t);
  await run('begin; select count(*) from guests');
  for (let count = 0; count < 5; count++) await saves.write(guest.id, save('x'.repeat(4 * MB)));
  assert.ok(statSync(`${path}-wal`).size > 20 * MB);
  await run('commit');
  for (const text of ['moves the log into the file', 'begins it again'])
    await saves.write(guest.id, save(text));
  assert.ok(statSync(`${path}-wal`).size <= 16 * MB);
});

test('once it is closed, the file alone is a whole copy', async (t) => {
  const { close, guest, path } = await setUp(t);
  await close();
  assert.equal(statSync(`${path}-wal`, { throwIfNoEntry: false })?.size ?? 0, 0);
  copyFileSync(path, `${path}.copy`);
  const copy = await openStorage(`${path}.copy`);
  t.after(copy.close);
  assert.equal((await copy.guests.identify(guest.token)).name, 'Aude');
});
