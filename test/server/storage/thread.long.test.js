import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../../src/protocol/refusal.ts';
import { log } from '../../../src/server/log.ts';
import { metrics } from '../../../src/server/metrics.ts';
import { openStorage } from '../../../src/server/storage/index.ts';
import { assertRefused, clientOf } from '../api.js';
import { needs } from '../services.js';
import { startServer } from '../support.js';
import { otherProgram, save, SQLITE } from './databases.js';

async function setUp(t, limits) {
  const path = await SQLITE.fresh();
  const started = once(process, 'worker');
  const storage = await openStorage(path, limits);
  t.after(storage.close);
  const logged = t.mock.method(log, 'error', () => {}).mock;
  return { ...storage, path, logged, worker: (await started)[0], guest: await storage.guests.create('Aude') };
}

test('refusals and errors cross from the thread, calls are timed, and the cap is logged once', async (t) => {
  metrics.databaseSeconds.reset();
  const { saves, ratings, guest, logged } = await setUp(t, { maxBytes: 2 ** 20 });
  for (let count = 0; count < 3; count++) {
    const refusal = await saves.write(guest.id, save('x'.repeat(2 ** 20))).catch((error) => error);
    assert.ok(refusal instanceof Refusal);
    assert.deepEqual([refusal.reason, refusal.status], ['database-full', 507]);
  }
  assert.equal(logged.callCount(), 1);
  assert.match(logged.calls[0].arguments[0].cause, /--max-database-mb \(1\)/);
  await assert.rejects(ratings.settle({ id: '', board: 'duel', guests: ['a', 'a'] }), /two different/);
  const { values } = await metrics.databaseSeconds.get();
  const counted = values.filter(({ metricName }) => metricName.endsWith('_count'));
  assert.equal(counted.find(({ labels }) => labels.operation === 'saves.write').value, 3);
});

test("the rooms' write passes the saves that are waiting", async (t) => {
  const { saves, rooms, guest } = await setUp(t);
  const { id, lease } = await rooms.take('room', 60_000);
  const { saved } = await saves.write(guest.id, save('x'.repeat(2 ** 22)));
  let done = 0;
  const others = Array.from({ length: 40 }, () => saves.read(guest.id, saved.id).then(() => done++));
  await rooms.write([{ id, lease }], 60_000);
  assert.ok(done < 40);
  await Promise.all(others);
});

test('when the thread dies, its calls are refused, and the next call starts another', async (t) => {
  const { guests, guest, worker, path } = await setUp(t);
  const run = await otherProgram(t, path);
  await run('begin immediate');
  const refused = assert.rejects(guests.rename(guest.id, 'Refused'), { reason: 'database-down' });
  await guests.identify(guest.token);
  await worker.terminate();
  await refused;
  await run('commit');
  await guests.rename(guest.id, 'Berthe');
  assert.equal((await guests.identify(guest.token)).name, 'Berthe');
});

test(
  'a server on a full disk says so, and recovers by itself',
  { skip: needs('prlimit'), timeout: 120_000 },
  async (t) => {
    const path = await SQLITE.fresh();
    const server = await startServer('--database', path);
    t.after(server.kill);
    const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
    const ask = clientOf(server.http);
    const { token } = (await ask('POST /guests', { body: {} })).body;
    const write = () => ask('POST /saves', { token, body: save('x'.repeat(2 ** 21)) });
    limitFiles(2 ** 20);
    assertRefused(await write(), 507, 'database-full', /disk is full/);
    assertRefused(await ask('GET /health'), 503, 'database-full', /disk is full/);
    assert.deepEqual((await ask('GET /saves', { token })).body.saves, []);
    limitFiles('unlimited');
    while ((await ask('GET /health')).status !== 200) await sleep(250, null, { signal: t.signal });
    assert.equal((await write()).status, 200);
    assert.equal(await server.stop(), 0);
    assert.equal(statSync(`${path}-wal`, { throwIfNoEntry: false })?.size ?? 0, 0);
  },
);
