import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DukesError } from '../../../src/engine/error.ts';
import { ProgressSync } from '../../../src/online/account/progress-sync.ts';

/** Progress that is a set of letters after a dot. `x` and `y` cannot be merged. */
function device(text) {
  const progress = {
    text,
    blank: '.',
    read: async () => progress.text,
    async replace(read, next) {
      if (progress.text === read) progress.text = next;
      return progress.text === next;
    },
    check(given) {
      assert.match(given, /^\./);
      return given;
    },
    merge(one, other) {
      const merged = [...new Set(one + other)].sort().join('');
      return merged.includes('xy') ? null : merged;
    },
  };
  return progress;
}

/** An account whose server holds these copies of the progress. */
function accountWith(texts) {
  let lastId = 0;
  const copyOf = (text) => ({ id: `${++lastId}`, mode: 'campaign', slot: 'game', text });
  const account = {
    guest: { id: 'guest' },
    persistent: false,
    copies: texts.map(copyOf),
    deleteSave: async (id) => (account.copies = account.copies.filter((copy) => copy.id !== id)),
    async request(route, { id, body } = {}) {
      if (route === 'GET /saves') return { saves: account.copies };
      if (route === 'GET /saves/:id') return account.copies.find((copy) => copy.id === id);
      if (account.refusesSaves) throw new DukesError('server-unreachable', 'No server.');
      const rivals = account.copies.filter((copy) => copy.id !== body.base);
      account.copies = [...rivals, copyOf(body.text)];
      return { rivals };
    },
  };
  return account;
}

async function synced(local, ...onServer) {
  const progress = device(local);
  const account = accountWith(onServer);
  const sync = new ProgressSync(account, progress, 'key', 'game');
  await sync.run();
  const texts = () => [progress.text, ...account.copies.map(({ text }) => text)];
  return { sync, account, progress, texts };
}

test('this device’s progress and all the server’s copies are merged into one', async () => {
  assert.deepEqual((await synced('.a', '.b', '.c')).texts(), ['.abc', '.abc']);
});

test('progress is uploaded only once there is some', async () => {
  assert.deepEqual((await synced('.')).texts(), ['.']);
  assert.deepEqual((await synced('.a')).texts(), ['.a', '.a']);
});

test('copies that cannot be merged or read are all kept until the player chooses', async () => {
  const { sync, texts } = await synced('.x', '.y', 'torn');
  assert.deepEqual(texts(), ['.x', '.y', 'torn']);
  assert.deepEqual(
    sync.state$.value.conflicts.map(({ text }) => text),
    ['.y', null],
  );
  await sync.choose('.y');
  assert.deepEqual([texts(), sync.state$.value.conflicts], [['.y', '.y'], []]);
});

test('a choice discards nothing if the server fails, or if this device has played on since', async () => {
  const { sync, account, progress, texts } = await synced('.x', '.y');
  account.refusesSaves = true;
  await sync.choose('.y');
  assert.deepEqual([texts(), sync.state$.value.error.code], [['.x', '.y'], 'server-unreachable']);
  account.refusesSaves = false;
  progress.text = '.ax';
  await sync.choose('.y');
  assert.deepEqual(texts(), ['.ax', '.y']);
});
