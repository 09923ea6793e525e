import { setTimeout as sleep } from 'node:timers/promises';
import { SQLITE } from '../../server/storage/databases.js';
import { joinAs, startServer } from '../../server/support.js';
import { figure } from '../measure.js';

const ROOMS = 200;
/** The longest that a page waits between two tries. */
const RETRY_MS = 3000;
const seedOf = ({ game }) => JSON.parse(game.state).seed;

async function seated(url, request) {
  const page = await joinAs(url, request);
  await page.until(() => page.game);
  return page;
}

/** Milliseconds from `since` until this page has its seat in its game again, or Infinity. */
async function comeBack(url, before, since, firstWait) {
  for (await sleep(firstWait); performance.now() - since < 60_000; await sleep(RETRY_MS)) {
    const page = await seated(url, before.request).catch(() => null);
    if (!page) continue;
    const same = page.game.seat === before.game.seat && seedOf(page) === seedOf(before);
    return same ? performance.now() - since : Infinity;
  }
  return Infinity;
}

async function restart(end, signal) {
  const database = await SQLITE.fresh();
  let server = await startServer('--database', database);
  try {
    const pages = [];
    for (let made = 0; made < ROOMS; made += 10) {
      const names = Array.from({ length: 20 }, (_, index) => `room ${made + (index >> 1)}`);
      const join = (room) => seated(server.url, { room, autostart: true, terms: { seats: 4 } });
      pages.push(...(await Promise.all(names.map(join))));
    }
    await sleep(12_000);
    await server[end]();
    server = await startServer('--database', database);
    const since = performance.now();
    const times = await Promise.all(
      pages.map((page, index) => comeBack(server.url, page, since, (RETRY_MS * index) / pages.length)),
    );
    const inTime = times.filter((time) => time <= 10_000).length;
    return {
      measure: `Players of ${ROOMS} rooms who are in their seats 10 s after the server is back from ${signal}`,
      sides: `${inTime} of ${times.length}; the last after ${figure(Math.max(...times) / 1000)} s`,
      result: `${figure((100 * inTime) / times.length)}%`,
      target: 'all',
      met: inTime === times.length,
    };
  } finally {
    await server.kill();
  }
}

export default async () => [await restart('kill', 'SIGKILL'), await restart('stop', 'SIGTERM')];
