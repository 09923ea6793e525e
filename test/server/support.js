import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from 'colyseus.js';
import { PROTOCOL, ROOM_TYPE } from '../../src/protocol/messages.ts';
import { MATCHES } from '../../src/server/catalog.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** Only a test that has already failed waits this long. */
const TIMEOUT_MS = 60_000;

/**
 * Runs the real server as a child process: on a free loopback port and a database of its own, unless the flags
 * say otherwise. Rejects with what it printed if it does not start.
 */
export const startServer = (...flags) => launch([], flags);

/** `nodeFlags` go to Node itself. */
export async function launch(nodeFlags, flags) {
  const folder = mkdtempSync(join(tmpdir(), 'dukes-server-'));
  const defaults = ['--port', '0', '--database', join(folder, 'realm.db')];
  const args = [
    '--import',
    'tsx',
    ...nodeFlags,
    'src/server/main.ts',
    ...defaults,
    ...flags.flat().map(String),
  ];
  const child = spawn(process.execPath, args, { cwd: ROOT, stdio: ['ignore', 'pipe', 'pipe'] });
  const killAtExit = () => child.kill('SIGKILL');
  process.once('exit', killAtExit);
  const ended = once(child, 'close').then(([code]) => {
    process.off('exit', killAtExit);
    rmSync(folder, { recursive: true, force: true });
    return code;
  });
  let output = '';
  const url = await new Promise((resolve, reject) => {
    const read = (chunk) => {
      const address = /listening on (ws:\S+)\n/.exec((output += chunk));
      if (address) resolve(address[1]);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    ended.then((code) => reject(Object.assign(new Error(output), { code })));
  });
  const end = (signal) => () => {
    child.kill(signal);
    return ended;
  };
  return {
    url,
    http: url.replace('ws', 'http'),
    port: Number(new URL(url).port),
    child,
    output: () => output,
    /** Both resolve to the exit code. */
    stop: end('SIGTERM'),
    kill: end('SIGKILL'),
  };
}

/** One page's connection, with all the messages that it has received. */
export class RoomClient {
  /** By type, every message so far. */
  heard = { lobby: [], game: [], play: [], verdict: [], countdown: [], refused: [], result: [], pong: [] };
  /** The close code, once the connection has closed. */
  closed = null;
  /** Every message as `[type, body]`, in order. */
  log = [];
  #waiting = new Set();
  #orders = 0;

  constructor(room, request) {
    this.room = room;
    this.request = request;
    const wake = () => this.#waiting.forEach((check) => check());
    room.onMessage('*', (type, body) => {
      this.heard[type].push(body);
      this.log.push([type, body]);
      wake();
    });
    room.onLeave((code) => {
      this.closed = code;
      wake();
    });
  }

  get lobby() {
    return this.heard.lobby.at(-1);
  }

  get game() {
    return this.heard.game.at(-1);
  }

  send(type, body) {
    this.room.send(type, body);
  }

  /** Resolves to the first truthy answer of `test`, which is asked after each message. */
  until(test) {
    return new Promise((resolve, reject) => {
      const finish = (settle, value) => {
        clearTimeout(timer);
        this.#waiting.delete(check);
        settle(value);
      };
      const timer = setTimeout(() => finish(reject, new Error(`Never happened: ${test}`)), TIMEOUT_MS);
      const check = () => {
        try {
          const answer = test(this);
          if (answer) finish(resolve, answer);
        } catch (error) {
          finish(reject, error);
        }
      };
      this.#waiting.add(check);
      check();
    });
  }

  /** The next message of this type from now on. */
  async next(type) {
    const { length } = this.heard[type];
    await this.until(() => this.heard[type].length > length);
    return this.heard[type][length];
  }

  /** Resolves to the verdict. */
  async order(command) {
    const id = ++this.#orders;
    this.send('order', { id, command });
    return (await this.until(() => this.heard.verdict.findLast((answer) => answer.id === id))).verdict;
  }

  async leave() {
    if (this.closed === null) await this.room.leave();
  }
}

/** A valid request to join a new conquest room, with these fields changed. */
export const joinRequest = (fields = {}) => ({
  protocol: PROTOCOL,
  rulesVersion: (MATCHES[fields.match]?.rules ?? MATCHES.conquest.rules).version,
  match: 'conquest',
  room: randomUUID(),
  token: null,
  ticket: randomUUID(),
  name: null,
  watch: false,
  autostart: false,
  terms: {},
  ...fields,
});

/** Resolves to a `Page` that has seen the lobby, or rejects with the server's reason as the message. */
export async function joinAs(url, fields, headers) {
  const request = joinRequest(fields);
  // Posts the request as a page does. colyseus.js's own request gives up after five seconds, too soon for a busy machine.
  const route = `${url.replace(/^ws/, 'http')}/matchmake/joinOrCreate/${ROOM_TYPE}`;
  const answer = await (
    await fetch(route, { method: 'POST', headers, body: JSON.stringify(request) })
  ).json();
  if (answer.error) throw new Error(answer.error);
  const page = new RoomClient(await new Client(url, { headers }).consumeSeatReservation(answer), request);
  await page.until(() => page.lobby);
  return page;
}

/** Resolves to a new guest, with its token. */
export async function newGuest(server, name) {
  const headers = { 'content-type': 'application/json' };
  const answer = await fetch(`${server.http}/guests`, {
    method: 'POST',
    headers,
    body: JSON.stringify({ name }),
  });
  return answer.json();
}
