import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { openStorage } from '../../../src/server/storage/open.ts';

const HOUR = 3_600_000;
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

/** What the rooms' tables must do on every kind of database. */
export function describeRooms({ kind, skip, fresh }) {
  describe(`rooms on ${kind}`, () => {
    let storage, rooms;
    const rule = (name, body) => test(name, { skip }, body);
    const write = ({ id, lease }, fields, leaseMs = HOUR) => rooms.write([{ id, lease, ...fields }], leaseMs);
    before(async () => skip || ({ rooms } = storage = await openStorage(await fresh())));
    after(() => storage?.close());

    rule('a room is forgotten only once nobody has held it for that long', async () => {
      const { id } = await rooms.take('forgotten', -HOUR);
      assert.equal(await rooms.takeForgotten(2 * HOUR, HOUR), null);
      assert.equal((await rooms.takeForgotten(HOUR / 2, HOUR)).id, id);
    });

    rule('of all who ask at once, one gets the room', async () => {
      assert.equal((await times(8, () => rooms.take('wanted', HOUR))).filter(Boolean).length, 1);
    });

    rule('the next holder gets the log since the checkpoint, and the last can write no more', async () => {
      const first = await rooms.take('passed', HOUR);
      const text = `🏰 '"\\?`;
      for (const position of [0, 1, 2, 0]) await write(first, { line: { position, text: `${position}` } });
      await write(first, { line: { position: 1, text } }, -1);
      const second = await rooms.take('passed', HOUR);
      assert.deepEqual(second.log, ['0', text]);
      assert.deepEqual(await write(first, { line: { position: 2, text: 'late' } }), []);
      await write(second, { last: 'release' });
      const third = await rooms.take('passed', HOUR);
      assert.deepEqual(third.log, ['0', text]);
      await write(third, { last: 'remove' });
      assert.deepEqual((await rooms.take('passed', HOUR)).log, []);
    });

    rule('many rooms are written in one call', async () => {
      const leases = await times(40, (index) => rooms.take(`many ${index}`, HOUR));
      const line = { position: 0, text: 'x'.repeat(60_000) };
      const writes = leases.map(({ id, lease }) => ({ id, lease, line, last: 'release' }));
      assert.equal((await rooms.write(writes, HOUR)).length, 40);
      assert.deepEqual((await rooms.take('many 39', HOUR)).log, [line.text]);
    });
  });
}
