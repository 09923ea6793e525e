import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DukesError } from '../../../src/engine/error.ts';
import { Score } from '../../../src/online/account/score.ts';
import { Refusal } from '../../../src/protocol/refusal.ts';

const scoreWith = (request) =>
  new Score({ ensureGuest: async () => {}, request }, 'endless', {
    exportReplay: async () => 'replay',
    diagnose: async (error) => error,
  });

test('a score is sent once, however often it is asked for meanwhile', async (t) => {
  const request = t.mock.fn(async () => ({ rank: 1 }));
  const score = scoreWith(request);
  await Promise.all([score.send(), score.send()]);
  assert.deepEqual(
    [request.mock.callCount(), score.state$.value.result, score.sendable],
    [1, { rank: 1 }, false],
  );
});

test('a score can be sent again, unless the server has judged the game itself', async () => {
  for (const [error, sendable] of [
    [new DukesError('server-unreachable', 'No server.'), true],
    [new Refusal('too-fast'), true],
    [new Refusal('busy'), true],
    [new Refusal('update-needed'), true],
    [new Refusal('other-day'), false],
  ]) {
    const score = scoreWith(() => Promise.reject(error));
    await score.send();
    assert.deepEqual([score.state$.value.error, score.sendable], [error, sendable]);
  }
});
