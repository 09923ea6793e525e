import assert from 'node:assert/strict';
import { test } from 'node:test';
import FakeTimers from '@sinonjs/fake-timers';
import { identify, submitDraftName } from '../../../src/online/account/identity.ts';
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

const friendsGuest = () => newDevice('friend').open({ playerName: 'Friend' }).account.ensureGuest();

for (const [source, names, nameInRooms] of [
  ['Settings', { playerName: 'Visitor' }, 'Friend'],
  ['the site', { siteName: 'Visitor' }, 'Visitor'],
])
  test(`a name from ${source} does not rename a guest whose code is entered, then or later`, async () => {
    const server = newWorld();
    const { recoveryCode } = await friendsGuest();
    const device = newDevice('visitor');
    const first = device.open(names);
    await first.account.ensureGuest();
    await first.account.recover(recoveryCode);
    for (const { tag, account } of [first, device.open(names)]) {
      assert.equal((await identify(tag, account)).name, nameInRooms);
      assert.equal(account.naming.intended, 'Friend');
    }
    assert.deepEqual(
      server.guests.map(({ name }) => name),
      ['Friend', 'Visitor'],
    );
  });

test('a change in Settings is for the guest who was present when it was made', async () => {
  const server = newWorld();
  const { recoveryCode } = await friendsGuest();
  const { tag, account } = newDevice('visitor').open();
  await account.ensureGuest();
  tag.settings.choose({ playerName: 'Before' });
  await account.recover(recoveryCode);
  await clock.tickAsync(2_000);
  assert.equal(server.guests[0].name, 'Friend');
});

test('Settings renames the guest that was made here, and never one who came by a code', async () => {
  const server = newWorld();
  const { recoveryCode } = await friendsGuest();
  const device = newDevice('visitor');
  const first = device.open().account;
  const own = await first.ensureGuest('Cleo');
  await first.recover(recoveryCode);
  const { tag, account } = device.open();
  async function type(playerName) {
    tag.settings.choose({ playerName });
    await clock.tickAsync(2_000);
    await account.refresh();
    return server.guests.map(({ name }) => name);
  }
  for (const name of ['Cleo Solo', 'Friend', 'Friend of Cleo'])
    assert.deepEqual(await type(name), ['Friend', 'Cleo']);
  await account.returnTo(own);
  assert.deepEqual(await type('Cleo Again'), ['Friend', 'Cleo Again']);
});

test('a name that is typed online just after one in Settings ends up in both', async () => {
  const server = newWorld();
  const { tag, account } = newDevice('hasty').open();
  await account.ensureGuest('Aldo');
  tag.settings.choose({ playerName: 'Aldo S' });
  account.naming.setDraft('Aldo M');
  await submitDraftName(tag, account);
  await clock.tickAsync(2_000);
  assert.deepEqual([server.guests[0].name, tag.settings.choices.playerName], ['Aldo M', 'Aldo M']);
});

test('a change in Settings that could not be sent is sent on a later visit', async () => {
  const server = newWorld();
  const device = newDevice('visitor');
  const { tag, account } = device.open();
  await account.ensureGuest();
  server.trouble = () => 'down';
  tag.settings.choose({ playerName: 'Aude' });
  await clock.tickAsync(2_000);
  server.trouble = () => undefined;
  await device.open({ playerName: 'Aude' }).account.refresh();
  assert.equal(server.guests[0].name, 'Aude');
});

test('a name from Settings can be typed over, and Settings follows only the guest that was made here', async () => {
  const server = newWorld();
  const { recoveryCode } = await friendsGuest();
  const { tag, account } = newDevice('visitor').open({ playerName: 'Aude' });
  async function type(name) {
    account.naming.setDraft(name);
    await submitDraftName(tag, account);
    await clock.tickAsync(2_000);
    return [...server.guests.map((guest) => guest.name), tag.settings.choices.playerName];
  }
  assert.equal(account.naming.siteName, null);
  assert.deepEqual(await type('Bert'), ['Friend', 'Bert', 'Bert']);
  await account.recover(recoveryCode);
  assert.deepEqual(await type('Cleo'), ['Cleo', 'Bert', 'Bert']);
});

test('a name that was changed elsewhere is learnt, but a late answer does not undo a rename', async () => {
  const server = newWorld();
  const { account } = newDevice('renamed').open();
  await account.ensureGuest('Aldo');
  server.guests[0].name = 'Moderated';
  await account.fetchName();
  assert.equal(account.naming.intended, 'Moderated');

  globalThis.fetch = async (...request) => {
    globalThis.fetch = server.fetch;
    const late = await server.fetch(...request);
    await account.naming.rename('Newest');
    return late;
  };
  await account.fetchName();
  assert.equal(account.naming.intended, 'Newest');
});
