import assert from 'node:assert/strict';
import { test } from 'node:test';
import FakeTimers from '@sinonjs/fake-timers';
import { newDevice, newWorld, settle } from './support.js';

const clock = FakeTimers.install({ toFake: ['setTimeout', 'clearTimeout'] });

test('a name that is typed in Settings is sent once it stands, and makes no guest', async () => {
  const server = newWorld();
  const { tag, account } = newDevice('named').open();
  async function type(...names) {
    for (const playerName of names) {
      tag.settings.choose({ playerName });
      await clock.tickAsync(300);
    }
    await clock.tickAsync(2_000);
    await settle();
  }
  await type('Aude');
  assert.deepEqual(server.log, []);
  await account.ensureGuest();
  await type('B', 'Be', 'Bert');
  assert.deepEqual([server.log, server.guests[0].name], [['POST /guests', 'PUT /me'], 'Bert']);
});
