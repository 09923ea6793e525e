import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { exportReplay } from '../../../src/engine.ts';
import { LIMITS } from '../../../src/server/api-limits.ts';
import { ReplayVerifier } from '../../../src/server/scores/replay-verifier.ts';
import { assertRefused, serveApi } from '../api.js';
import { idleEndless } from './games.js';

const body = { board: 'endless', replay: exportReplay(idleEndless()) };
const submission = { ...body, sentAt: 0 };
const sender = (guest, address = guest) => ({ guest, address });

function verifierWith(t, limits) {
  const verifier = new ReplayVerifier({ ...LIMITS, ...limits });
  t.after(() => verifier.close());
  return verifier;
}

test('a score is ranked once it is replayed, and only for the guest who sent it first', async (t) => {
  const { ask, guest } = await serveApi(t);
  const [first, second] = [await guest('Aude'), await guest('Raoul')];
  const cut = { ...body, replay: body.replay.slice(0, -9) };
  assertRefused(await ask('POST /scores', { ...second, body: cut }), 422, 'bad-replay');
  const { body: ranked } = await ask('POST /scores', { ...first, body });
  assert.deepEqual((await ask('POST /scores', { ...first, body })).body, {
    ...ranked,
    best: ranked.score,
    rank: 1,
  });
  const respaced = { ...body, replay: JSON.stringify(JSON.parse(body.replay), null, 1) };
  assertRefused(await ask('POST /scores', { ...second, body: respaced }), 409, 'already-claimed');
  assert.deepEqual((await ask('GET /leaderboard')).body.endless, [
    { rank: 1, name: 'Aude', score: ranked.score },
  ]);
});

const sendEndless = (ask, { token }, ...game) =>
  ask('POST /scores', { token, body: { board: 'endless', replay: exportReplay(idleEndless(...game)) } });

test('a game on an issued seed ranks from any device of its guest, and for nobody else', async (t) => {
  const { ask, guest } = await serveApi(t);
  const [owner, other] = [await guest(), await guest()];
  const { body: seed } = await ask('POST /seeds', { ...owner, body: { board: 'endless' } });
  assertRefused(await sendEndless(ask, other, seed), 409, 'not-your-seed');
  const { body: device } = await ask('POST /guests/recover', { body: { recoveryCode: owner.recoveryCode } });
  assert.equal((await sendEndless(ask, device, seed)).body.rank, 1);
});

test("on a shared seed, another's game with one more order is refused, and its opening alone is not", async (t) => {
  const { ask, guest } = await serveApi(t);
  const daily = { seed: 'daily-2026-01-03' };
  const rally = (x) => ({ type: 'rally', x, y: 4 });
  const farm = { type: 'build', kind: 'farm', x: 15, y: 9 };
  const opening = [
    { type: 'summon', hero: 'sorceress' },
    { type: 'build', kind: 'archery', x: 13, y: 6 },
  ];
  const game = [...opening, rally(13), rally(12)];
  const [first, second] = [await guest(), await guest()];
  assert.equal((await sendEndless(ask, first, daily, game)).status, 200);
  assertRefused(await sendEndless(ask, second, daily, [...game, farm]), 409, 'already-claimed');
  assert.equal(
    (await sendEndless(ask, second, daily, [...opening, farm, { type: 'recruit', kind: 'swordsman' }]))
      .status,
    200,
  );
});

test('no part of a replay is played on the thread that runs the rooms, which is not blocked', async (t) => {
  const cloned = t.mock.method(globalThis, 'structuredClone');
  const verified = verifierWith(t).verify(submission, sender('a'));
  assert.equal(await Promise.race([verified, nextTurn('turned')]), 'turned');
  assert.match((await verified).replayHash, /^\w{64}$/);
  // Any game that is started copies its first state.
  assert.equal(cloned.mock.callCount(), 0);
  idleEndless();
  assert.ok(cloned.mock.callCount() > 0);
});

test('the queue is bounded for a guest, for an address and in all, and closing empties it', async (t) => {
  const verifier = verifierWith(t, { replayQueue: 3, replaysPerGuest: 1, replaysPerAddress: 2 });
  const waiting = [];
  for (const [accepted, refused] of [
    [sender('a', 'home'), sender('a', 'away')],
    [sender('b', 'home'), sender('c', 'home')],
    [sender('d'), sender('e')],
  ]) {
    waiting.push(assert.rejects(verifier.verify(submission, accepted), /stopping/));
    await assert.rejects(verifier.verify(submission, refused), { reason: 'busy', message: /Too many/ });
  }
  await Promise.all([verifier.close(), ...waiting]);
});

test('a replay that runs out of time is refused, and the next one is still checked', async (t) => {
  const verifier = verifierWith(t);
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const refused = assert.rejects(verifier.verify(submission, sender('a')), {
    reason: 'too-long',
    message: /time/,
  });
  await nextTurn();
  t.mock.timers.tick(LIMITS.replaySeconds * 1000);
  t.mock.timers.reset();
  await refused;
  assert.ok(await verifier.verify(submission, sender('a')));
});

test('a replay past the limit of size or of memory is refused', async (t) => {
  await assert.rejects(verifierWith(t, { replayBytes: 100 }).verify(submission, sender('a')), {
    reason: 'too-large',
  });
  await assert.rejects(verifierWith(t, { replayMegabytes: 4 }).verify(submission, sender('a')), /memory/);
});
