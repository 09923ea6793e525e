import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { launchThrough } from './launcher.js';

const NPM = ['npm', '--prefix', process.cwd(), 'run', '--silent', '--ignore-scripts', 'server', '--'];
const NODE = [process.execPath, '--import', 'tsx', 'src/server/main.ts'];
/** The server looks for npm twice a second, and a stop that does not come can only be waited for. */
const SEVERAL_LOOKS_MS = 2000;
const LIMIT = { timeout: 120_000 };

const folder = mkdtempSync(join(tmpdir(), 'dukes-operation-'));
after(() => rmSync(folder, { recursive: true }));

async function start(t, command, variables) {
  const env = { ...process.env, DUKES_PORT: '0', DUKES_DATABASE: join(folder, 'realm.db'), ...variables };
  const server = await launchThrough(command, { env });
  t.after(() => (server.signalGroup('SIGKILL'), server.closed));
  return server;
}

async function assertStaysUp(server) {
  await sleep(SEVERAL_LOOKS_MS);
  assert.equal((await fetch(`${server.http}/health`)).status, 200);
}

for (const [signal, cause, code] of [
  ['SIGTERM', 'SIGTERM', 0],
  ['SIGINT', 'SIGINT', 0],
  ['SIGHUP', 'npm ended', null],
]) {
  test(`${signal} to npm alone stops the server cleanly`, LIMIT, async (t) => {
    const server = await start(t, NPM);
    server.child.kill(signal);
    assert.equal(await server.closed, code);
    assert.equal(server.log().find((line) => line.cause).cause, cause);
    assert.equal(server.log().at(-1).msg, 'The server has stopped');
  });
}

test('under nohup, the server outlives the hangup that ends npm', LIMIT, async (t) => {
  const server = await start(t, ['nohup', ...NPM]);
  server.signalGroup('SIGHUP');
  await once(server.child, 'exit');
  await assertStaysUp(server);
});

test('a server that a script puts in the background outlives the script', LIMIT, async (t) => {
  const shell = ['sh', '-c', '"$@" & exec sleep 600', 'sh', ...NODE];
  const server = await start(t, shell, { npm_lifecycle_script: 'dukes-of-the-realm-server &' });
  server.child.kill('SIGKILL');
  await assertStaysUp(server);
});

test('metrics have a port of their own on loopback, and --log-level quietens the log', LIMIT, async (t) => {
  const server = await start(t, [...NODE, '--metrics-port', '0', '--log-level', 'warn']);
  const url = await server.until('stdout', /metrics are at (http:\/\/127\.0\.0\.1:\S+)\n/);
  const answer = await fetch(url);
  assert.match(answer.headers.get('content-type'), /^text\/plain; version=0\.0\.4/);
  const text = await answer.text();
  assert.match(text, /^dukes_turns_total 0$/m);
  assert.match(text, /^process_cpu_seconds_total \d/m);
  assert.equal((await fetch(`${server.http}/metrics`)).status, 404);
  const [rebound] = await once(get(url, { headers: { host: 'rebound.example' } }), 'response');
  assert.equal(rebound.resume().statusCode, 403);
  assert.equal(server.printed.stderr, '');
});

test('a command finds its files where npm was run, and a stray word is not repeated', LIMIT, async (t) => {
  await start(t, NODE);
  const run = (...words) => promisify(execFile)(NPM[0], [...NPM.slice(1), ...words], { cwd: folder });
  await run('backup', 'copy.db', '--database', 'realm.db');
  assert.ok(existsSync(join(folder, 'copy.db')));
  const { version } = JSON.parse(readFileSync('src/server/package.json', 'utf8'));
  assert.equal((await run('--version')).stdout, `${version}\n`);
  await assert.rejects(run('mysql://duke:secret@host/realm'), ({ code, stderr }) => {
    assert.match(stderr, /^There is no such command.*Each value follows its option/);
    return code === 1 && !stderr.includes('secret');
  });
});
