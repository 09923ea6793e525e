import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settled } from 'node:timers/promises';
import { startGuestExpiry } from '../../../src/server/http/guest-expiry.ts';
import { log } from '../../../src/server/log.ts';

const HOUR = 3_600_000;

test('a sweep goes on while its batches are full, outlives a fault, and ends when it is stopped', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  t.mock.method(log, 'info', () => {});
  const logged = t.mock.method(log, 'error', () => {});
  const batches = [(limit) => limit, () => 3, () => Promise.reject(new Error('down')), () => 0];
  let calls = 0;
  const stop = startGuestExpiry({ expire: async (limit) => batches[calls++](limit) });
  async function callsAfter(milliseconds) {
    t.mock.timers.tick(milliseconds);
    await settled();
    return calls;
  }
  const seen = [];
  for (const wait of [60_000, 1000, 1000, HOUR, HOUR]) seen.push(await callsAfter(wait));
  assert.deepEqual([seen, logged.mock.callCount()], [[1, 2, 2, 3, 4], 1]);
  await stop();
  assert.equal(await callsAfter(2 * HOUR), 4);
});
