import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readOptions } from '../../src/server/flags.ts';
import { allowList, loggingRefusals } from '../../src/server/origins.ts';

const read = (line) => readOptions(line.split(' ').filter(Boolean), '/site');

test('by default the server listens on loopback, and keeps its file where npm was run', () => {
  const { host, port, database } = read('');
  assert.deepEqual([host, port, database], ['127.0.0.1', 2567, '/site/realm.db']);
  assert.equal(read('--database mysql://db/realm').database, 'mysql://db/realm');
  assert.equal(read('--public-address wss://example.org/one/').publicAddress, 'example.org/one');
});

test('a bad flag is named, and no password is repeated', () => {
  const faults = {
    '--prot 1': /no option --prot/,
    '--port 99999': /--port takes a whole number/,
    '--origins example.org': /--origins takes origins/,
    '--redis :secret@host': /--redis takes a URL/,
    '--redis redis://:secret@host --host 0.0.0.0': /--public-address must say/,
    'mysql://duke:secret@host/realm': /Each value follows its option/,
  };
  for (const [line, fault] of Object.entries(faults))
    assert.throws(
      () => read(line),
      ({ message }) => fault.test(message) && !message.includes('secret'),
    );
});

test('without a list only local pages are allowed, and files only while the server is local too', () => {
  const origins = [
    'http://localhost:81',
    'http://[::1]',
    'null',
    'https://example.org',
    'http://127.0.0.1.example',
  ];
  const allowed = (line) => origins.filter(allowList(read(line).origins, read(line).host));
  assert.deepEqual(allowed(''), origins.slice(0, 3));
  assert.deepEqual(allowed('--host 0.0.0.0'), origins.slice(0, 2));
  assert.deepEqual(allowed('--origins HTTPS://Example.org:443/,file://'), ['null', 'https://example.org']);
  assert.deepEqual(allowed('--origins *'), origins);
});

test('only so many refused origins are logged, and nothing that is no origin', (t) => {
  const { mock } = t.mock.method(console, 'log', () => {});
  const allowed = loggingRefusals(() => false, null);
  assert.deepEqual(['*', 'https://a;b', `https://${'a'.repeat(999)}`].filter(allowed), []);
  assert.equal(mock.callCount(), 0);
  for (let site = 0; site < 100; site++) assert.equal(allowed(`https://${site}.example`), false);
  assert.equal(mock.callCount(), 21);
  assert.match(mock.calls.at(-1).arguments[0], /will not be logged/);
});
