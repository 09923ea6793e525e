import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readOptions, strayVariables, usage } from '../../src/server/flags.ts';
import { log } from '../../src/server/log.ts';
import { allowList, isSameOrigin, loggingRefusals } from '../../src/server/origins.ts';

const read = (line, env) => readOptions(line.split(' ').filter(Boolean), '/site', env);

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
    '--port mysql://duke:secret@host/realm': /--port takes a whole number/,
    '--host mysql://duke:secret@host/realm': /--host takes a name/,
    '--origins *,https://duke:secret@host': /--origins takes origins.*item 2/,
    '--host 127.0.0.1:2567': /--host takes.*no port/,
    '--log-level loud': /--log-level takes one of.*not "loud"/,
  };
  for (const [line, fault] of Object.entries(faults))
    assert.throws(
      () => read(line),
      ({ message }) => fault.test(message) && !message.includes('secret'),
    );
});

test('every setting that --help lists is also read from the environment', () => {
  const settings = {
    port: '1',
    host: '::1',
    database: 'other.db',
    redis: 'redis://cache',
    'public-address': 'example.org/one',
    origins: 'https://example.org',
    'max-rooms': '2',
    'max-database-mb': '3',
    'metrics-port': '4',
    'log-level': 'warn',
    site: '',
    'trust-proxy': '',
  };
  const listed = [...usage({}).matchAll(/^ +--([\w-]+)/gm)].map(([, name]) => name);
  assert.deepEqual(listed.sort(), [...Object.keys(settings), 'help', 'version'].sort());
  for (const [name, value] of Object.entries(settings)) {
    const fromEnvironment = read('', { [`DUKES_${name.toUpperCase().replaceAll('-', '_')}`]: value || '1' });
    assert.deepEqual(fromEnvironment, read(`--${name} ${value}`), name);
    assert.notDeepEqual(fromEnvironment, read(''), name);
  }
});

test('a flag wins over its variable, and a variable that is empty or no setting is ignored', () => {
  const { port, site } = read('--port 1 --site', { DUKES_PORT: 'bad', DUKES_SITE: 'off' });
  assert.deepEqual([port, site], [1, true]);
  const env = { DUKES_PORT: '', DUKES_SITE: '', DUKES_DIST: 'x', DUKES_VERSION: '1', DUKES_HELP: '1' };
  assert.deepEqual(read('', env), read(''));
});

test('a misspelt variable is found, for the log', () => {
  assert.deepEqual(strayVariables({ DUKES_DATABSE: 'x', DUKES_MAX_ROOMS: '1', HOME: '/' }), [
    'DUKES_DATABSE',
  ]);
});

test('a switch in the environment takes the usual spellings', () => {
  for (const word of ['1', 'true', 'Yes', 'ON']) assert.equal(read('', { DUKES_SITE: word }).site, true);
  for (const word of ['0', 'FALSE', 'no', 'off']) assert.equal(read('', { DUKES_SITE: word }).site, false);
});

test('a bad variable is named, and its value is not repeated', () => {
  for (const name of ['PORT', 'HOST', 'REDIS', 'PUBLIC_ADDRESS', 'ORIGINS', 'TRUST_PROXY', 'LOG_LEVEL'])
    assert.throws(
      () => read('', { [`DUKES_${name}`]: 'my secret' }),
      ({ message }) => message.startsWith(`DUKES_${name} takes`) && !message.includes('secret'),
    );
});

test('a page is the server’s own at any address, but for a name that may be rebound to a private server', () => {
  const cases = [
    [true, '', 'http://localhost:2567', 'localhost:2567'],
    [true, '', 'https://play.example', 'play.example'],
    [true, '', 'https://play.example', 'Play.Example:443'],
    [true, '--host 0.0.0.0', 'http://192.168.1.5:2567', '192.168.1.5:2567'],
    [true, '--host ::', 'http://attic.local:2567', 'attic.local:2567'],
    [true, '--trust-proxy', 'http://play.example', 'play.example'],
    [true, '--trust-proxy', 'https://play.example', '127.0.0.1:2567', 'play.example, inner'],
    [false, '', 'http://rebound.example:2567', 'rebound.example:2567'],
    [false, '', 'https://other.example', '127.0.0.1:2567', 'other.example'],
    [false, '--host 0.0.0.0', 'http://192.168.1.5:8000', '192.168.1.5:2567'],
    [false, '--host 0.0.0.0', 'null', 'null'],
    [false, '--host 0.0.0.0', 'http://[', '['],
  ];
  for (const [own, line, origin, host, forwarded] of cases) {
    const headers = { origin, host, 'x-forwarded-host': forwarded };
    assert.equal(isSameOrigin({ headers }, read(line)), own, `${line} ${origin} ${host}`);
  }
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
  const { mock } = t.mock.method(log, 'warn', () => {});
  const allowed = loggingRefusals(() => false, null);
  assert.deepEqual(['*', 'https://a;b', `https://${'a'.repeat(999)}`].filter(allowed), []);
  assert.equal(mock.callCount(), 0);
  for (let site = 0; site < 100; site++) assert.equal(allowed(`https://${site}.example`), false);
  assert.equal(mock.callCount(), 21);
  assert.match(mock.calls.at(-1).arguments[0], /will not be logged/);
});
