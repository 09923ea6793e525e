import { randomUUID } from 'node:crypto';
import { after, afterEach, mock } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { readOptions } from '../../../src/server/flags.ts';
import { LIMITS } from '../../../src/server/rooms/limits.ts';
import { startServer } from '../../../src/server/server.ts';
import { joinAs } from '../support.js';

/** Fakes the rooms' clock and the transport's pings. Returns a function that lets time pass until a promise settles. */
function fakeTime() {
  mock.timers.enable({ apis: ['setInterval'] });
  let now = 0;
  // `mock.method` would keep a record of each of very many calls.
  performance.now = () => now;
  let waits = 0;
  let running = false;
  async function run() {
    running = true;
    // Between two ticks the event loop turns, so that the sockets carry what the last one sent.
    for (await nextTurn(); waits; await nextTurn()) {
      now += LIMITS.tick;
      mock.timers.tick(LIMITS.tick);
    }
    running = false;
  }
  return (promise) => {
    waits++;
    if (!running) run();
    return promise.finally(() => waits--);
  };
}

/**
 * The real server in this process, for the tests of one file. Its time passes only while one of its pages is in
 * `until`, and then as fast as the processor allows. Pages leave at the end of each test.
 */
export async function useServer(...flags) {
  const passTimeUntil = fakeTime();
  const running = await startServer(readOptions(['--port', '0', '--database', ':memory:', ...flags], '.'));
  const pages = [];
  let stopped;
  const stop = () => (stopped ??= running.stop());
  afterEach(() => Promise.all(pages.splice(0).map((page) => page.leave())));
  after(stop);

  async function join(fields) {
    const page = await joinAs(running.url, fields);
    const until = page.until.bind(page);
    page.until = (test) => passTimeUntil(until(test));
    pages.push(page);
    return page;
  }

  /** Pages in a game that has begun, two unless `each` says otherwise. It holds what differs between their requests. */
  async function startGame(fields = {}, each = [{}, {}]) {
    const shared = { room: randomUUID(), autostart: true, ...fields };
    const players = [];
    for (const own of each) players.push(await join({ ...shared, ...own }));
    for (const page of players) await page.until(() => page.game);
    return players;
  }

  return { url: running.url, http: running.url.replace('ws', 'http'), join, startGame, stop };
}
