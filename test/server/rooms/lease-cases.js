import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { openStorage } from '../../../src/server/storage/index.ts';

const HOUR = 3_600_000;
const line = (position, text) => ({ line: { position, text } });

/** The rules of stored rooms, for one of the kinds in `storage/databases.js`. */
export async function leaseCases({ kind, skip, fresh }) {
  const location = skip ? null : await fresh();
  const processes = skip ? [] : [await openStorage(location), await openStorage(location)];
  after(() => Promise.all(processes.map((storage) => storage.close())));
  const [one, other] = processes.map(({ rooms }) => rooms);
  const write = (rooms, { id, lease }, fields, leaseMs = HOUR) => rooms.write([{ id, lease, ...fields }], leaseMs);

  test(`${kind}: of those who take a room at one time, one gets it`, { skip }, async () => {
    for (const name of ['a', 'b', 'c']) {
      const leases = await Promise.all([one, other, one, other].map((rooms) => rooms.take(name, HOUR)));
      assert.equal(leases.filter(Boolean).length, 1);
    }
  });

  test(`${kind}: the next holder gets the log since the last checkpoint, and the former writes no more`, { skip }, async () => {
    const first = await one.take('Große Halle 🏰', HOUR);
    const text = '{"name":"\'🏰\\\\"}';
    for (const fields of [line(0, 'old'), line(1, 'older'), line(0, text)]) await write(one, first, fields);
    assert.deepEqual(await write(one, first, line(1, 'last'), 0), [first.lease]);
    const second = await other.take('Große Halle 🏰', HOUR);
    assert.deepEqual(second.log, [text, 'last']);
    assert.deepEqual(await write(one, first, { ...line(0, 'stale'), last: 'remove' }), []);
    await write(other, second, { last: 'release' });
    assert.deepEqual((await one.take('Große Halle 🏰', HOUR)).log, [text, 'last']);
  });

  test(`${kind}: a write renews a lease that has run out but was not taken`, { skip }, async () => {
    await write(one, await one.take('renewed', 0), {});
    assert.equal(await other.take('renewed', HOUR), null);
  });

  test(`${kind}: a removed room leaves nothing, and one that nobody holds is found in time`, { skip }, async () => {
    const [removed, left] = [await one.take('removed', HOUR), await one.take('left', HOUR)];
    await write(one, removed, line(0, 'gone'));
    await write(one, removed, { last: 'remove' });
    assert.deepEqual((await other.take('removed', HOUR)).log, []);
    await write(one, left, { ...line(0, 'kept'), last: 'release' });
    assert.equal(await other.takeForgotten(HOUR, HOUR), null);
    await sleep(5);
    assert.deepEqual((await other.takeForgotten(1, HOUR)).log, ['kept']);
  });

  test(`${kind}: one commit takes more checkpoints than a statement would`, { skip }, async () => {
    const names = Array.from({ length: 12 }, (_, index) => `large ${index}`);
    const writes = [];
    for (const name of names) writes.push({ ...(await one.take(name, HOUR)), ...line(0, name.repeat(40_000)) });
    await one.write(writes, 0);
    for (const name of names) assert.ok((await other.take(name, HOUR)).log[0] === name.repeat(40_000));
  });
}
