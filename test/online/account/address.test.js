import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addressOf } from '../../../src/online/account/address.ts';

test('every spelling of a server leads to the same pair of addresses', () => {
  for (const server of ['wss://example.com/realm', 'https://EXAMPLE.com:443/realm/'])
    assert.deepEqual(addressOf(server), { http: 'https://example.com/realm', ws: 'wss://example.com/realm' });
  for (const server of ['ws://example.com:2567/', 'http://example.com:2567'])
    assert.deepEqual(addressOf(server), { http: 'http://example.com:2567', ws: 'ws://example.com:2567' });
});

test('anything else is a bad attribute', () => {
  for (const server of [
    '',
    'example.com',
    'ftp://example.com',
    'ws://',
    'ws://a:b@example.com',
    'ws://example.com/?a',
  ])
    assert.throws(() => addressOf(server), { code: 'bad-attribute' }, server);
});
