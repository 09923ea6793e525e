import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { text as readAll } from 'node:stream/consumers';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { LIMITS } from '../../../src/server/api-limits.ts';
import { assertRefused, serveApi } from '../api.js';

/** More than the system's buffers take, so an unread answer stays in the process. */
const UNBUFFERED = { text: 'x'.repeat(32 * 1024 * 1024) };

async function until(condition) {
  while (!condition()) await pause(10);
}

async function serveSave(t, sending) {
  const { storage, port, ask, guest } = await serveApi(t, { sending });
  const { id, token } = await guest();
  const text = 'x'.repeat(LIMITS.saveBytes);
  const { saved } = await storage.saves.write(id, { mode: 'quest', slot: '', text, base: null });
  const route = `GET /saves/${saved.id}`;
  const requestText = (line = route, more = '') =>
    `${line} HTTP/1.1\r\nhost: test\r\nauthorization: Bearer ${token}\r\n${more}\r\n`;
  function sendUnread(requests) {
    const socket = connect(port, '127.0.0.1').on('error', () => {});
    t.after(() => socket.destroy());
    socket.write(requests);
    return socket;
  }
  const spy = (method, ...fake) => t.mock.method(storage.saves, method, ...fake).mock;
  return { text, spy, requestText, sendUnread, download: () => ask(route, { token }) };
}

test('a page that opens many of the largest saves at once gets them all', async (t) => {
  const { text, download } = await serveSave(t);
  for (const { body } of await Promise.all(Array.from({ length: 8 }, download)))
    assert.ok(body.text === text);
});

test('unread downloads keep more from being loaded, until their clients leave', async (t) => {
  const { spy, requestText, sendUnread, download } = await serveSave(t, { waitSeconds: 0.05 });
  const reads = spy('read', async () => UNBUFFERED);
  const sockets = [1, 2, 3].map(() => sendUnread(requestText()));
  await until(() => reads.callCount() === 3);
  assertRefused(await download(), 503, 'busy');
  assert.equal(reads.callCount(), 3);
  sockets[0].destroy();
  while ((await download()).status !== 200);
});

test('unread downloads are cut off, and one that waited behind them is served', async (t) => {
  const { spy, requestText, sendUnread } = await serveSave(t, { stallSeconds: 0.05 });
  const reads = spy('read', async () => UNBUFFERED);
  for (let count = 4; count--;) sendUnread(requestText());
  await until(() => reads.callCount() === 4);
});

test('a client that hangs up keeps its room until the database has answered', async (t) => {
  const { spy, requestText, sendUnread, download } = await serveSave(t, { waitSeconds: 0.05 });
  const answers = [];
  spy('read', () => new Promise((resolve) => answers.push(resolve)));
  const sockets = [1, 2, 3].map(() => sendUnread(requestText()));
  await until(() => answers.length === 3);
  await Promise.all(sockets.map((socket) => once(socket.end().resume(), 'close')));
  assertRefused(await download(), 503, 'busy');
  for (const answer of answers) answer(null);
});

test('pipelined requests are served one at a time, and too many end the connection', async (t) => {
  const { spy, requestText, sendUnread, download } = await serveSave(t, { pipelined: 3 });
  await once(sendUnread(requestText('GET /me').repeat(50)).resume(), 'close').catch(() => {});
  const reads = spy('read', async () => UNBUFFERED);
  const socket = sendUnread(requestText().repeat(3) + requestText('GET /me', 'connection: close\r\n'));
  await until(() => reads.callCount());
  await download();
  assert.equal(reads.callCount(), 2);
  assert.equal((await readAll(socket)).match(/HTTP\/1.1 200/g).length, 4);
});
