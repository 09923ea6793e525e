import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { readOptions } from '../../../src/server/flags.ts';
import { allowList, loggingRefusals } from '../../../src/server/origins.ts';
import { joinAs, launch, startServer } from '../support.js';
import { pair } from './support.js';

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

test('a refused origin is logged once, with the flag that would allow it', async () => {
  const server = await startServer('--origins', 'https://example.org');
  for (const origin of ['https://example.org', 'https://www.example.org', 'https://www.example.org'])
    await fetch(`${server.http}/guests`, { method: 'OPTIONS', headers: { origin } });
  await server.stop();
  assert.deepEqual(server.output().match(/Refused.*/g), [
    'Refused a page on https://www.example.org. To allow it, start with --origins https://example.org,https://www.example.org',
  ]);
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

test('--help lists the flags', async () => {
  const args = ['--import', 'tsx', 'src/server/main.ts', '--help'];
  const { stdout } = await promisify(execFile)(process.execPath, args, {
    cwd: new URL('../../..', import.meta.url),
  });
  assert.match(stdout, /--database[^]*--redis[^]*--origins/);
});

test('a busy port, or a database or Redis that is down, ends the start with one clear line', async () => {
  const server = await startServer();
  const fails = (flags, line) =>
    assert.rejects(startServer(...flags), ({ code, message }) => {
      assert.match(message, line);
      return code === 1 && !message.includes('secret') && message.trim().split('\n').length === 1;
    });
  await fails(['--port', server.port], /the port is in use/).finally(server.stop);
  await fails(['--redis', `redis://:secret@127.0.0.1:${server.port}`], /Cannot reach Redis at 127/);
  await fails(
    ['--database', `mysql://duke:secret@127.0.0.1:${server.port}/realm`],
    /Cannot open the database/,
  );
});

test('a full server founds no room until one is left, and a stopped one hangs up on everyone', async (t) => {
  const server = await startServer('--max-rooms', 2);
  t.after(server.kill);
  const [player] = await pair(server.url);
  const waiter = await joinAs(server.url, { room: 'second', terms: { players: 3 } });
  await assert.rejects(joinAs(server.url), { message: 'server-full' });
  await joinAs(server.url, { room: player.knock.room });
  await waiter.leave();
  await player.next('play');
  await player.next('play');
  assert.equal((await joinAs(server.url, { room: 'second' })).lobby.terms.players, 2);
  assert.equal(await server.stop(), 0);
  assert.equal(await player.until(() => player.closed), 1001);
});

test('an exception closes the room that it was thrown in, and no other', async (t) => {
  const server = await launch(['--import', new URL('broken-rules.js', import.meta.url).href], []);
  t.after(server.stop);
  const [sound] = await pair(server.url);
  const [broken] = await pair(server.url, { terms: { seed: 'broken' } });
  await broken.until(() => broken.closed);
  assert.deepEqual(broken.heard.refused, [{ reason: 'room-closed' }]);
  await sound.next('play');
  assert.match(server.output(), /broke, and was closed/);
  assert.equal((await joinAs(server.url, { room: broken.knock.room })).lobby.stage, 'waiting');
});
