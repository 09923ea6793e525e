import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { addressOf } from '../../../src/server/address.ts';
import { log } from '../../../src/server/log.ts';
import { metrics } from '../../../src/server/metrics.ts';
import { assertRefused, serveApi, SITE } from '../api.js';

const SAVE = { mode: 'campaign', slot: '', text: '{"a":[1,"\\\\"]}'.repeat(50), base: null };

/** The answer to a save of which only `part` is ever sent. */
async function sendPart(port, token, part, more) {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}`, ...more };
  const sending = request({ host: '127.0.0.1', port, method: 'POST', path: '/saves', headers });
  sending.write(part);
  const [response] = await once(sending, 'response');
  const body = await json(response);
  sending.destroy();
  return { status: response.statusCode, body };
}

test('a guest is renamed, and finds its saves from another device', async (t) => {
  const { ask, guest } = await serveApi(t);
  const { id, token, name } = await guest();
  assert.match(name, / de /);
  await ask('PUT /me', { token, body: { name: ' Mahaut ' } });
  const { saved } = (await ask('POST /saves', { token, body: SAVE })).body;
  const { body: code } = await ask('POST /me/recovery-code', { token });
  const device = { token: (await ask('POST /guests/recover', { body: code })).body.token };
  assert.deepEqual((await ask('GET /me', device)).body, { id, name: 'Mahaut' });
  assert.deepEqual((await ask(`GET /saves/${saved.id}`, device)).body, { ...saved, text: SAVE.text });
  await ask(`DELETE /saves/${saved.id}`, device);
  assert.deepEqual((await ask('GET /saves', { token })).body, { saves: [] });
});

test("another's save is answered like one that does not exist, and none is read without a token", async (t) => {
  const { ask, guest } = await serveApi(t);
  const [owner, other] = [await guest(), await guest()];
  const { saved } = (await ask('POST /saves', { ...owner, body: SAVE })).body;
  for (const method of ['GET', 'DELETE']) {
    const { body } = await ask(`${method} /saves/none`, other);
    assertRefused(await ask(`${method} /saves/${saved.id}`, other), 404, body.reason, RegExp(body.message));
    for (const token of [undefined, owner.id])
      assertRefused(await ask(`${method} /saves/${saved.id}`, { token }), 401, 'bad-token');
  }
});

test('a guest erases itself, unless it is banned', async (t) => {
  const { ask, guest, storage } = await serveApi(t);
  const { id, token, recoveryCode } = await guest();
  const recover = () => ask('POST /guests/recover', { body: { recoveryCode } });
  await storage.scores.record('coop', id, 4);
  await storage.guests.ban(id);
  for (const route of ['DELETE /me', 'GET /me', 'GET /saves'])
    assertRefused(await ask(route, { token }), 403, 'banned');
  assertRefused(await recover(), 403, 'banned');
  await storage.guests.unban(id);
  assert.deepEqual((await ask('DELETE /me', { token })).body, {});
  assertRefused(await ask('DELETE /me', { token }), 401, 'bad-token');
  assertRefused(await recover(), 404, 'bad-recovery-code');
  assert.deepEqual((await ask('GET /leaderboard')).body.coop, []);
});

test('a save is refused if its guest is erased while it arrives', async (t) => {
  const { ask, guest, storage } = await serveApi(t);
  const { token } = await guest();
  const identify = storage.guests.identify.bind(storage.guests);
  t.mock.method(storage.guests, 'identify', async (given) => {
    const found = await identify(given);
    if (found) await storage.guests.erase(found.id);
    return found;
  });
  assertRefused(await ask('POST /saves', { token, body: SAVE }), 401, 'bad-token');
});

test('refusals are counted by reason', async (t) => {
  const { ask } = await serveApi(t);
  metrics.refusals.reset();
  for (const route of ['GET /me', 'GET /saves', 'GET /nothing', 'GET /leaderboard']) await ask(route);
  const counts = (await metrics.refusals.get()).values.map(({ labels, value }) => [labels.reason, value]);
  assert.deepEqual(Object.fromEntries(counts), { 'bad-token': 2, 'not-found': 1 });
});

test('without a query the leaderboard has every board, and marks the reader', async (t) => {
  const { ask, guest, storage } = await serveApi(t);
  const { id, token } = await guest('Eudes');
  await storage.scores.record('coop', id, 4);
  const { body } = await ask('GET /leaderboard');
  assert.deepEqual(Object.keys(body), ['day', 'conquest', 'duel', 'endless', 'coop', 'daily']);
  assert.deepEqual(body.coop, [{ rank: 1, name: 'Eudes', score: 4 }]);
  const own = await ask('GET /leaderboard?board=coop&limit=1&day=2026-02-28', { token });
  assert.deepEqual(own.body, { day: '2026-02-28', coop: [{ ...body.coop[0], you: true }] });
});

test('a database that is gone fails the health check and other requests, but not the process', async (t) => {
  const { ask, storage } = await serveApi(t);
  assert.equal((await ask('GET /health')).body.status, 'ok');
  await storage.close();
  const logged = t.mock.method(log, 'error', () => {});
  assertRefused(await ask('GET /health'), 503, 'database-down');
  assertRefused(await ask('GET /leaderboard?limit=7'), 500, 'server-fault');
  assert.equal(logged.mock.calls.at(-1).arguments[1], 'GET /leaderboard failed');
});

test('each malformed request is refused with its cause', async (t) => {
  const { ask, guest } = await serveApi(t);
  const { token } = await guest();
  for (const [route, given, cause] of [
    ...['board=x', 'day=2026-02-30', 'day=2026-13-01', 'limit=0', 'limit=101', 'limit=1.5', 'page=2'].map(
      (query) => [`GET /leaderboard?${query}`, {}, RegExp(query.split('=')[0])],
    ),
    ['GET /leaderboard?limit=1&limit=2', {}, /repeated/],
    ['GET /saves?guest=1', {}, /"guest" is not known/],
    ['POST /guests', { raw: '{"name":' }, /JSON/],
    ['POST /guests', { raw: Buffer.from([34, 255, 34]) }, /UTF-8/],
    ['POST /guests', { body: [] }, /object/],
    ['POST /guests', { body: { name: 'x'.repeat(61) } }, /"name" must be at most 60/],
    ['PUT /me', { body: { name: '\u200b' } }, /visible/],
    ['POST /saves', { raw: '['.repeat(100_000) }, /parts/],
    ['POST /saves', { body: { ...SAVE, base: undefined } }, /"base" is missing/],
    ['POST /saves', { body: { ...SAVE, mode: 'chess' } }, /"mode"/],
    ['POST /saves', { body: { ...SAVE, text: 'a\0b' } }, /"text"/],
    ['POST /saves', { body: { ...SAVE, slot: '\ud800' } }, /"slot"/],
    ['POST /seeds', { body: { board: 'daily' } }, /"board" must be one of endless/],
    ['POST /scores', { body: { board: 'duel', replay: '' } }, /"board"/],
  ])
    assertRefused(await ask(route, { token, ...given }), 400, 'bad-request', cause);
  assertRefused(await ask('GET /saves/a/b'), 404, 'not-found');
  assertRefused(await ask('PATCH /me'), 405, 'bad-method', /GET, PUT/);
  assertRefused(
    await ask('POST /guests', { raw: '{}', headers: { 'content-type': 'text/plain' } }),
    415,
    'not-json',
  );
  assertRefused(await ask('POST /guests', { raw: ' '.repeat(3_000_000) }), 413, 'too-large');
});

test('a body is refused before its end: by its header, as it grows, or when the server is full', async (t) => {
  const { ask, port, guest } = await serveApi(t, { largeBodyBytes: 5000, arrivingBytes: 3000 });
  const { token } = await guest();
  assertRefused(await sendPart(port, token, '{', { 'content-length': 5001 }), 413, 'too-large');
  assertRefused(await sendPart(port, token, ' '.repeat(5001)), 413, 'too-large');
  assertRefused(await sendPart(port, token, ' '.repeat(3001)), 503, 'busy');
  assert.equal((await ask('POST /saves', { token, body: SAVE })).status, 200);
});

test('a body that never ends is refused as too slow', async (t) => {
  const { port, guest } = await serveApi(t, { bodySeconds: { small: 60, large: 0.02 } });
  assertRefused(await sendPart(port, (await guest()).token, '{'), 408, 'too-slow');
});

test('only an allowed origin is served, and it can read refusals too', async (t) => {
  const { ask } = await serveApi(t);
  const preflight = await ask('OPTIONS /saves/1', { headers: { origin: SITE } });
  assert.equal(preflight.headers.get('access-control-allow-methods'), 'GET, DELETE');
  assert.match(preflight.headers.get('access-control-allow-headers'), /authorization/);
  assert.equal(
    (await ask('GET /me', { headers: { origin: SITE } })).headers.get('access-control-allow-origin'),
    SITE,
  );
  for (const route of ['OPTIONS /guests', 'POST /guests']) {
    const answer = await ask(route, { headers: { origin: 'https://other.test' } });
    assertRefused(answer, 403, 'bad-origin');
    assert.equal(answer.headers.get('access-control-allow-origin'), null);
  }
});

test('rates hold for each address and each guest separately', async (t) => {
  const one = { burst: 1, seconds: 1e6 };
  const rates = { recoveriesByAddress: one, requestsByGuest: one };
  const { ask, guest } = await serveApi(t, { trustProxy: true, rates });
  const recover = (from) =>
    ask('POST /guests/recover', { body: { recoveryCode: 'wrong' }, headers: { 'x-forwarded-for': from } });
  assertRefused(await recover('192.0.2.1'), 404, 'bad-recovery-code');
  assertRefused(await recover('192.0.2.9, 192.0.2.1'), 429, 'too-fast');
  assertRefused(await recover('192.0.2.2'), 404, 'bad-recovery-code');
  const [first, second] = [await guest(), await guest()];
  const statuses = [];
  for (const caller of [first, first, second]) statuses.push((await ask('GET /me', caller)).status);
  assert.deepEqual(statuses, [200, 429, 200]);
});

test('a forwarded address is ignored without a proxy, and an IPv6 network counts as one', () => {
  const from = (remoteAddress) =>
    addressOf({ headers: { 'x-forwarded-for': '192.0.2.9' }, socket: { remoteAddress } }, false);
  assert.equal(from('::ffff:192.0.2.1'), '192.0.2.1');
  assert.equal(from('2001:db8::1'), from('2001:0DB8:0:0:5:6:7:8'));
  assert.notEqual(from('2001:db8::1'), from('2001:db8:0:1::1'));
});
