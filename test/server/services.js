// MariaDB, MySQL and Redis for the tests: the one that the environment names, or a private one of those installed.
import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { homedir, tmpdir, userInfo } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

/** Reasons to give as a test's `skip`. */
export const NO_MARIADB = 'needs MariaDB: install mariadb-server, or set DUKES_TEST_MYSQL to a mysql:// URL';
export const NO_REDIS = 'needs Redis: install redis-server, or set DUKES_TEST_REDIS to a redis:// URL';
export const NO_MYSQL = 'needs MySQL 8.4, which .ci/run installs';

/** MySQL is not looked for on PATH, where MariaDB has its names. */
export const MYSQL_PROGRAMS = join(
  process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
  'dukes-of-the-realm/mysql-8.4/bin',
);

const installed = (program) =>
  [...process.env.PATH.split(delimiter), '/usr/sbin']
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));

function missing(reason) {
  if (process.env.DUKES_NO_SKIPS) throw new Error(`Nothing may be skipped here, and this test ${reason}.`);
  return null;
}

/** The `skip` of a test that runs this program. */
export function needs(program) {
  const reason = `needs ${program}`;
  return installed(program) ? false : (missing(reason) ?? reason);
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

/** Stops a process where it is, until SIGCONT. Its threads may go on answering for a moment after the signal. */
export async function freeze(child) {
  child.kill('SIGSTOP');
  while (!execFileSync('ps', ['-o', 'stat=', '-p', child.pid]).includes('T')) await pause(10);
}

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
  return { port, start, stop, freeze: () => freeze(child), thaw: () => child.kill('SIGCONT') };
}

const dataFlags = (folder) => [
  '--no-defaults',
  `--datadir=${join(folder, 'data')}`,
  // A server that starts deletes every temporary table that it finds there, those of other servers too.
  `--tmpdir=${folder}`,
  ...(userInfo().uid === 0 ? ['--user=root'] : []),
];

const serverFlags = (folder, port) => [
  // An awkward mode, which the storage must not depend on.
  '--sql-mode=NO_BACKSLASH_ESCAPES',
  '--bind-address=127.0.0.1',
  `--port=${port}`,
  `--socket=${join(folder, 'socket')}`,
];

/** A MariaDB of the caller's own, as `{ url, stop, start, freeze, thaw }`, or null if none is installed. */
export async function restartableMariadb() {
  const [server, installer] = ['mariadbd', 'mariadb-install-db'].map(installed);
  if (!server || !installer) return missing(NO_MARIADB);
  const { port, ...controls } = await launch(server, (folder, free) => {
    const shared = [...dataFlags(folder), '--innodb-log-file-size=16M'];
    execFileSync(installer, [...shared, '--auth-root-authentication-method=normal', '--skip-test-db']);
    return [...shared, ...serverFlags(folder, free)];
  });
  return { url: `mysql://root@127.0.0.1:${port}`, ...controls };
}

async function startMysql() {
  const server = join(MYSQL_PROGRAMS, 'mysqld');
  if (!existsSync(server)) return missing(NO_MYSQL);
  const { port } = await launch(server, (folder, free) => {
    const shared = [...dataFlags(folder), '--innodb-redo-log-capacity=32M'];
    execFileSync(server, [...shared, '--initialize-insecure'], { stdio: 'pipe' });
    return [...shared, ...serverFlags(folder, free), '--mysqlx=OFF'];
  });
  return `mysql://root@127.0.0.1:${port}`;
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

/** Runs one statement on the server at this URL, and resolves to its rows. */
export async function query(url, sql) {
  // `.ci/run` starts the servers before any package is installed.
  const { createConnection } = await import('mysql2/promise');
  const connection = await createConnection(url);
  return (await connection.query(sql).finally(() => connection.end()))[0];
}

/** The URL of a new, empty database on the server at this URL. */
export async function newDatabase(server) {
  const name = `dukes_test_${randomBytes(6).toString('hex')}`;
  // The worst defaults that a host could have: the tables must not depend on them.
  await query(server, `create database ${name} character set latin1 collate latin1_swedish_ci`);
  return Object.assign(new URL(server), { pathname: `/${name}` }).href;
}

/** The URL of a new, empty database, or null if there is no MariaDB. */
export async function mariadb() {
  const server = process.env.DUKES_TEST_MYSQL || (await (started.mariadb ??= startMariadb()));
  return server && newDatabase(server);
}

/** The URL of root on this process's MySQL 8.4, or null if it is not installed. */
export const mysqlRoot = () => (started.mysql ??= startMysql());

/** Like `mariadb`, on MySQL 8.4. The user is new too, so that the server has not cached its password. */
export async function mysql() {
  const root = await mysqlRoot();
  if (!root) return null;
  const url = new URL(await newDatabase(root));
  const name = url.pathname.slice(1);
  await query(root, `create user ${name} identified with caching_sha2_password by 'secret@/#é'`);
  await query(root, `grant all on ${name}.* to ${name}`);
  return Object.assign(url, { username: name, password: encodeURIComponent('secret@/#é') }).href;
}

/** The URL of a Redis, or null if there is none. */
export async function redis() {
  return process.env.DUKES_TEST_REDIS || (started.redis ??= startRedis());
}
