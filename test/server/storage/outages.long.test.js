// The waits here are the real ones, so the tests run side by side.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createConnection, createServer } from 'node:net';
import { describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { log } from '../../../src/server/log.ts';
import { connect } from '../../../src/server/storage/connect.ts';
import { openStorage } from '../../../src/server/storage/index.ts';
import { withGuestsLocked } from '../../../src/server/storage/transaction.ts';
import { newDatabase, NO_MARIADB, query, restartableMariadb } from '../services.js';
import { otherProgram, save } from './databases.js';

log.level = 'silent';
const [steady, shaky] = [await restartableMariadb(), await restartableMariadb()];
const options = { skip: !steady && NO_MARIADB, timeout: 180_000 };
const DOWN = { reason: 'database-down', status: 503, headers: { 'retry-after': '5' } };
const times = (count, make) => Promise.all(Array.from({ length: count }, make));

async function setUp(t, server) {
  const url = await newDatabase(server.url);
  const storage = await openStorage(url);
  t.after(storage.close);
  const { id, lease } = await storage.rooms.take('room', 600_000);
  const writeRoom = () => storage.rooms.write([{ id, lease }], 600_000);
  return { ...storage, url, lease, writeRoom, guest: await storage.guests.create('Aude') };
}

/** Stands between the storage and a server. After `forget`, nothing passes on the connections so far, nor ends them. */
async function forgetfulRouter(t, server) {
  const sockets = [];
  const router = createServer((near) => {
    const far = createConnection(new URL(server.url).port, '127.0.0.1');
    sockets.push(near, far);
    for (const socket of [near.pipe(far), far.pipe(near)]) socket.on('error', () => {});
  }).listen(0, '127.0.0.1');
  await once(router, 'listening');
  t.after(() => [router.close(), sockets.forEach((socket) => socket.destroy())]);
  return {
    url: `mysql://root@127.0.0.1:${router.address().port}`,
    forget: () => sockets.forEach((socket) => socket.unpipe()),
  };
}

describe('MariaDB', { concurrency: true }, () => {
  test('calls are refused while it is frozen, dead or read-only, and then work again', options, async (t) => {
    const { guests, saves, check, guest, writeRoom } = await setUp(t, shaky);
    // More than there are connections.
    const calls = [
      writeRoom,
      () => saves.write(guest.id, save('')),
      ...Array(15).fill(() => saves.list(guest.id)),
    ];
    const allWork = () => Promise.all(calls.map((call) => call()));
    const allFail = () => Promise.all([...calls, check].map((call) => assert.rejects(call(), DOWN)));
    await allWork();

    await shaky.freeze();
    await allFail();
    shaky.thaw();
    await allWork();

    await shaky.freeze();
    await Promise.all([allFail(), sleep(500).then(shaky.stop)]);
    await allFail();
    await shaky.start();
    await allWork();

    await query(shaky.url, 'set global tx_read_only = on');
    await query(shaky.url, 'kill user root').catch(() => {});
    await sleep(2000);
    await assert.rejects(check(), DOWN);
    await assert.rejects(guests.rename(guest.id, 'Refused'), DOWN);
    await query(shaky.url, 'set global tx_read_only = off');
    assert.equal((await guests.identify(guest.token)).name, 'Aude');
    await allWork();
  });

  test('connections that died in silence cost one timeout, not one each', options, async (t) => {
    const router = await forgetfulRouter(t, steady);
    const { saves, guest } = await setUp(t, router);
    await times(20, () => saves.write(guest.id, save('')));
    router.forget();
    await assert.rejects(saves.list(guest.id), DOWN);
    for (const listed of await times(20, () => saves.list(guest.id))) assert.equal(listed.length, 20);
  });

  test('a lock refuses the writes that wait for it, and holds up no room', options, async (t) => {
    const { guests, guest, url, lease, writeRoom } = await setUp(t, steady);
    const run = await otherProgram(t, url);
    await run('begin; update guests set changed_at = 0');
    let refused = 0;
    const writes = times(10, async () => {
      await assert.rejects(guests.rename(guest.id, 'Refused'), { status: 503 });
      refused++;
    });
    await sleep(500);
    assert.deepEqual([await writeRoom(), refused], [[lease], 0]);
    await writes;
    await run('rollback');
    assert.equal((await guests.identify(guest.token)).name, 'Aude');
    assert.ok(await guests.rename(guest.id, 'Berthe'));
  });

  test('a process that hangs in a transaction loses its locks', options, async (t) => {
    const { guests, guest, url } = await setUp(t, steady);
    const { serving, queries } = await connect(url);
    t.after(() => Promise.all([serving.queries.destroy(), queries.destroy()]));
    const hung = withGuestsLocked(serving, [guest.id], async () => {
      await assert.rejects(guests.rename(guest.id, 'Refused'), { status: 503 });
      await guests.rename(guest.id, 'Berthe');
    });
    await assert.rejects(hung, DOWN);
    assert.equal((await guests.identify(guest.token)).name, 'Berthe');
  });
});
