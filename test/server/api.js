import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createApi } from '../../src/server/http/index.ts';
import { LIMITS } from '../../src/server/api-limits.ts';
import { openStorage } from '../../src/server/storage/open.ts';

export const SITE = 'https://site.test';

/** Gives `ask('GET /me', { token, body, raw, headers })`, which resolves to `{ status, headers, body }`. */
export const clientOf =
  (url) =>
  async (route, { token, body, raw = JSON.stringify(body), headers } = {}) => {
    const [method, path] = route.split(' ');
    const response = await fetch(url + path, {
      method,
      body: raw,
      headers: {
        'content-type': 'application/json',
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
  };

/** The HTTP routes alone, in this process and until the test ends, with these limits changed. */
export async function serveApi(t, { trustProxy = false, rates, sending, ...changed } = {}) {
  const storage = await openStorage(':memory:');
  const limits = {
    ...LIMITS,
    ...changed,
    rates: { ...LIMITS.rates, ...rates },
    sending: { ...LIMITS.sending, ...sending },
  };
  const api = createApi({ storage, allowsOrigin: (origin) => origin === SITE, trustProxy, limits });
  const server = createServer(api.handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(async () => {
    server.close().closeAllConnections();
    await api.close();
    await storage.close();
  });
  const { port } = server.address();
  const ask = clientOf(`http://127.0.0.1:${port}`);
  const guest = async (name) => (await ask('POST /guests', { body: { name } })).body;
  return { storage, port, ask, guest };
}

export function assertRefused({ status, body }, expected, reason, message = /\w/) {
  assert.deepEqual([status, body.reason], [expected, reason], JSON.stringify(body));
  assert.match(body.message, message);
}
