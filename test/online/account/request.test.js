import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { request } from '../../../src/online/account/request.ts';
import { API_STATUSES } from '../../../src/protocol/refusal.ts';

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');

async function serve(t, answer) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

test('every reason for which the server refuses a request has words', () => {
  const reasons = Object.keys(API_STATUSES);
  const strings = JSON.parse(read('locales/en/account.json'));
  assert.ok(reasons.length > 20);
  for (const reason of reasons) assert.ok(strings[`error.refused-${reason}`], reason);
});

test('an answer that is not the game’s counts as no server', async (t) => {
  for (const [status, text] of [
    [200, '<html>'],
    [200, 'null'],
    [502, '{}'],
  ]) {
    const http = await serve(t, (_, response) => response.writeHead(status).end(text));
    await assert.rejects(request(http, 'GET /me'), { code: 'server-unreachable' });
  }
});

test('a redirect is not followed, so that no secret goes elsewhere', async (t) => {
  let asked = 0;
  const location = await serve(t, (_, response) => response.end(`{"asked":${++asked}}`));
  const http = await serve(t, (_, response) => response.writeHead(307, { location }).end());
  const recovering = request(http, 'POST /guests/recover', { body: { recoveryCode: 'secret' } });
  await assert.rejects(recovering, { code: 'server-unreachable' });
  assert.equal(asked, 0);
});
