import assert from 'node:assert/strict';
import { request } from 'node:http';
import { test } from 'node:test';
import { Client } from 'colyseus.js';
import { LIMITS } from '../../../src/server/rooms/limits.ts';
import { joinRequest, RoomClient } from '../support.js';
import { homeOf, ordersOf } from './support.js';
import { useServer } from './test-server.js';

const server = await useServer('--trust-proxy');
const { join, startGame } = server;
const refusal = (reason) => ({ ok: false, reason });
const standing = (page) => ({ type: 'standing', castle: homeOf(page), train: 'spearman' });
const JOIN = '/matchmake/joinOrCreate/realm';
const post = (path, body, headers) => fetch(server.http + path, { method: 'POST', body, headers });

async function playsOn(...pages) {
  for (const page of pages) {
    await page.next('play');
    assert.equal(page.closed, null);
  }
}

test('an invalid join request is refused with its reason', async () => {
  const cases = [
    [{ protocol: 0, match: 'joust' }, 'update-needed'],
    [{ rulesVersion: 99 }, 'update-needed'],
    [{ match: 'constructor' }, 'bad-message'],
    [{ ticket: 7 }, 'bad-message'],
    [{ room: '  ' }, 'bad-terms'],
    [{ room: 'x'.repeat(65) }, 'bad-terms'],
    [{ terms: { players: 'many' } }, 'bad-terms'],
    [{ terms: { difficulty: 'brutal' } }, 'bad-terms'],
    [{ name: 'x'.repeat(LIMITS.joinBytes) }, 'too-large'],
  ];
  for (const [fields, message] of cases) await assert.rejects(join(fields), { message });
  for (const body of ['', '{', 'null', '[]'])
    assert.deepEqual(await (await post(JOIN, body)).json(), { code: 400, error: 'bad-message' });
});

test("colyseus.js's own joinOrCreate gets in, or is told why not", async () => {
  const joinOrCreate = (fields) => new Client(server.url).joinOrCreate('realm', joinRequest(fields));
  await assert.rejects(joinOrCreate({ protocol: 0 }), { message: 'update-needed' });
  const page = new RoomClient(await joinOrCreate());
  assert.equal((await page.until(() => page.lobby)).stage, 'waiting');
  await page.leave();
});

test('joinOrCreate is the only matchmaking route, and it reveals nothing about the room', async () => {
  for (const path of ['create/realm', 'join/realm', 'joinById/x', 'reconnect/x', 'joinOrCreate/other'])
    assert.equal((await post(`/matchmake/${path}`, JSON.stringify(joinRequest()))).status, 404);
  assert.equal((await fetch(`${server.http}/matchmake/realm`)).status, 404);
  const { room } = await (await post(JOIN, JSON.stringify(joinRequest()))).json();
  assert.deepEqual(Object.keys(room), ['name', 'roomId', 'processId']);
});

test('an address that asks to join too often is refused, and others are not', async () => {
  const statusFor = async (address) => (await post(JOIN, '{}', { 'x-forwarded-for': address })).status;
  const statuses = await Promise.all(
    Array.from({ length: 2 * LIMITS.joins.burst }, () => statusFor('192.0.2.1')),
  );
  assert.ok(
    statuses.includes(429) && statuses.filter((status) => status === 400).length >= LIMITS.joins.burst,
  );
  assert.equal(await statusFor('192.0.2.2'), 400);
});

test('the allow-list holds for join requests, WebSockets and the API alike', async () => {
  const body = JSON.stringify(joinRequest());
  const local = await post(JOIN, body, { origin: 'http://localhost:8000' });
  assert.equal(local.headers.get('access-control-allow-origin'), 'http://localhost:8000');
  const origin = 'https://example.org';
  for (const answer of [await post(JOIN, body, { origin }), await post('/guests', '{}', { origin })])
    assert.deepEqual([answer.status, answer.headers.get('access-control-allow-origin')], [403, null]);

  const { room, sessionId } = await local.json();
  const upgrade = (origin, id) =>
    new Promise((resolve) => {
      const headers = { origin, connection: 'upgrade', upgrade: 'websocket', 'sec-websocket-version': 13 };
      headers['sec-websocket-key'] = Buffer.alloc(16).toString('base64');
      const done = ({ statusCode, socket }) => {
        socket.destroy();
        resolve(statusCode);
      };
      const url = `${server.http}/${room.processId}/${room.roomId}?sessionId=${id}`;
      request(url, { headers }, done).on('upgrade', done).end();
    });
  assert.equal(await upgrade(origin, sessionId), 403);
  assert.equal(await upgrade('http://localhost:8000', 'unreserved'), 404);
  assert.equal(await upgrade('http://localhost:8000', sessionId), 101);
});

test('an order is refused for another seat, from a spectator, in the lobby, or if it is malformed', async () => {
  const [page, other] = await startGame();
  const spectator = await join({ room: page.request.room, watch: true });
  const order = standing(other);
  assert.deepEqual(await page.order({ ...order, seat: 1 }), refusal('not-your-seat'));
  assert.deepEqual(await page.order(order), refusal('not-your-castle'));
  assert.deepEqual(await spectator.order({ ...order, seat: 1 }), refusal('not-playing'));
  assert.deepEqual(await (await join()).order(order), refusal('not-playing'));
  for (const command of [null, 'train', [], { type: 7 }, { ...order, seat: '0' }])
    assert.deepEqual(await page.order(command), refusal('bad-message'));
  assert.deepEqual(await page.order({ type: 'abdicate' }), refusal('unknown-command'));
  assert.deepEqual(await page.order({ ...standing(page), note: 'x'.repeat(100_000) }), refusal('too-large'));
  await playsOn(page, other);
  assert.deepEqual([...ordersOf(other, 0), ...ordersOf(other, 1)], []);
});

test('others receive only the fields of an order that the rules know', async () => {
  const [page, other] = await startGame();
  await page.order({ ...standing(page), note: 'hello' });
  const heard = await other.until(() => ordersOf(other, 0)[0]);
  assert.deepEqual(heard, { ...standing(page), rally: null, seat: 0 });
});

test('a message that cannot be read is refused, and the connection stays open', async () => {
  const [page, other] = await startGame();
  const messages = [['chat', 'hi'], ['__proto__', {}], [7, 7], ['ready', 'yes'], ['order', {}], ['ping']];
  const frames = [
    [],
    [13],
    [13, 0xdb, 255, 255, 255, 255],
    [13, 0xa1, 97, 0xdd, 255, 255, 255, 255],
    [10],
    [99],
  ];
  for (const [type, body] of messages) page.send(type, body);
  for (const frame of frames) page.room.connection.send(Uint8Array.from(frame));
  page.room.connection.send('plain text');
  const count = messages.length + frames.length + 1;
  await page.until(({ heard }) => heard.refused.length === count);
  assert.deepEqual(page.heard.refused, Array(count).fill({ reason: 'bad-message' }));
  await playsOn(page, other);
});

test('a burst of orders is obeyed up to the limit, and each one past it gets its verdict', async () => {
  const [page, other] = await startGame();
  const order = standing(page);
  const verdicts = await Promise.all(
    Array.from({ length: 5 * LIMITS.orders.burst }, () => page.order(order)),
  );
  assert.ok(verdicts.slice(0, LIMITS.orders.burst).every(({ ok }) => ok));
  assert.ok(verdicts.some(({ reason }) => reason === 'too-fast'));
  assert.deepEqual(await other.order(standing(other)), { ok: true });
  for (let count = 0; count < 20; count++) page.send('resync', null);
  assert.deepEqual(await page.next('refused'), { reason: 'too-fast' });
  await playsOn(page, other);
});

test("a flood, or a frame past the transport's cap, closes that one connection", async () => {
  const [flooder, shouter, other] = await startGame({ terms: { players: 3 } }, [{}, {}, {}]);
  for (let count = 0; count < 100; count++) flooder.send('ping', 'x'.repeat(200_000));
  shouter.send('ping', 'x'.repeat(LIMITS.frameBytes));
  for (const page of [flooder, shouter]) await page.until(() => page.closed);
  assert.deepEqual([flooder.heard.refused.at(-1), shouter.closed], [{ reason: 'too-fast' }, 1009]);
  await playsOn(other);
});
