// MariaDB and Redis for the tests: the one that the environment names, or a private one of those installed.
import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

/** Reasons to give as a test's `skip`. */
export const NO_MARIADB = 'needs MariaDB: install mariadb-server, or set DUKES_TEST_MYSQL to a mysql:// URL';
export const NO_REDIS = 'needs Redis: install redis-server, or set DUKES_TEST_REDIS to a redis:// URL';

const installed = (program) =>
  [...process.env.PATH.split(delimiter), '/usr/sbin']
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));

function missing(reason) {
  if (process.env.DUKES_NO_SKIPS) throw new Error(`Nothing may be skipped here, and this test ${reason}.`);
  return null;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const listens = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(!!socket.destroy()));
    socket.on('error', () => resolve(false));
  });

/**
 * Runs a server in a folder of its own. Both last until this process ends, and neither holds it up. `stop` kills the
 * server, and `start` runs it again on the same folder and port.
 */
async function launch(program, prepare) {
  const folder = mkdtempSync(join(tmpdir(), 'dukes-service-'));
  const port = await freePort();
  const flags = prepare(folder, port);
  let child;
  const isRunning = () => child?.exitCode === null && child.signalCode === null;
  process.on('exit', () => {
    child.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });
  // MariaDB ignores Ctrl+C, and would outlive an interrupted test.
  process.once('SIGINT', () => process.exit(1));

  async function start() {
    if (isRunning()) return;
    child = spawn(program, flags, { stdio: ['ignore', 'pipe', 'pipe'] });
    let log = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (log += text)).unref();
    child.unref();
    for (let tries = 1200; !(await listens(port)); await pause(50))
      if (!isRunning() || !tries--) throw new Error(`${program} did not start:\n${log}`);
  }

  async function stop() {
    if (!isRunning()) return;
    child.ref();
    child.kill('SIGKILL');
    await once(child, 'exit');
  }

  await start();
  return { port, start, stop, signal: (name) => child.kill(name) };
}

/** A MariaDB of the caller's own, as `{ url, stop, start, signal }`, or null if none is installed. */
export async function restartableMariadb() {
  const [server, installer] = ['mariadbd', 'mariadb-install-db'].map(installed);
  if (!server || !installer) return missing(NO_MARIADB);
  const { port, ...controls } = await launch(server, (folder, free) => {
    const shared = [
      ...['--no-defaults', `--datadir=${join(folder, 'data')}`, '--innodb-log-file-size=16M'],
      ...(userInfo().uid === 0 ? ['--user=root'] : []),
    ];
    execFileSync(installer, [...shared, '--auth-root-authentication-method=normal', '--skip-test-db']);
    // An awkward mode, which the storage must not depend on.
    return [
      ...shared,
      '--sql-mode=NO_BACKSLASH_ESCAPES',
      '--bind-address=127.0.0.1',
      `--port=${free}`,
      `--socket=${join(folder, 'socket')}`,
    ];
  });
  return { url: `mysql://root@127.0.0.1:${port}`, ...controls };
}

/** Like `restartableMariadb`. It comes back empty. */
export async function restartableRedis() {
  const server = installed('redis-server');
  if (!server) return missing(NO_REDIS);
  const flags = (folder, port) => ['--bind', '127.0.0.1', '--port', `${port}`, '--dir', folder, '--save', ''];
  const { port, ...controls } = await launch(server, flags);
  return { url: `redis://127.0.0.1:${port}`, ...controls };
}

export const startMariadb = async () => (await restartableMariadb())?.url ?? null;
export const startRedis = async () => (await restartableRedis())?.url ?? null;

const started = {};

/** The URL of a new, empty database, or null if there is no MariaDB. */
export async function mariadb() {
  const server = process.env.DUKES_TEST_MYSQL || (await (started.mariadb ??= startMariadb()));
  if (!server) return null;
  const name = `dukes_test_${randomBytes(6).toString('hex')}`;
  // `.ci/run` starts the servers before any package is installed.
  const { createConnection } = await import('mysql2/promise');
  const connection = await createConnection(server);
  // The worst defaults that a host could have: the tables must not depend on them.
  await connection.query(`create database ${name} character set latin1 collate latin1_swedish_ci`);
  await connection.end();
  return Object.assign(new URL(server), { pathname: `/${name}` }).href;
}

/** The URL of a Redis, or null if there is none. */
export async function redis() {
  return process.env.DUKES_TEST_REDIS || (started.redis ??= startRedis());
}
