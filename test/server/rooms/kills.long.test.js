import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { mock, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { freeze, mariadb, NO_MARIADB, NO_REDIS, restartableRedis } from '../services.js';
import { otherProgram, SQLITE } from '../storage/databases.js';
import { joinAs, launch } from '../support.js';
import { NODE_FLAGS, playOn, ratedOnce, startGames, until } from './steadfast.js';
import { homeOf, turnsOf } from './support.js';

/** DUKES_KILLS asks for a longer run. */
const MOMENTS = fc.sample(fc.noBias(fc.nat(1500)), {
  seed: 18,
  numRuns: Number(process.env.DUKES_KILLS ?? 2),
});
const redis = await restartableRedis();
const skip = (!redis && NO_REDIS) || (!(await mariadb()) && NO_MARIADB);

// colyseus.js warns of every connection that is cut.
mock.method(console, 'warn', () => {});

/** Processes that end with the test. */
function processes(t, ...flags) {
  return async () => {
    const server = await launch(NODE_FLAGS, flags);
    t.after(server.kill);
    return server;
  };
}

async function gamesOn(t, server, urls) {
  const games = await startGames(6, server, urls);
  t.after(() => games.flat().forEach((player) => player.stop()));
  return games;
}

/** The games end a few milliseconds apart, so that one kill finds each at another step of being rated. */
async function killAsTheyEnd(games, server) {
  games.forEach(([loser], index) => loser.resignIn(100 + index * 15));
  await sleep(165);
  await server.kill();
}

test('games on SQLite go on after each kill and after a stop, with every acknowledged order, and are rated once', async (t) => {
  const start = processes(t, '--database', await SQLITE.fresh());
  let server = await start();
  const games = await gamesOn(t, server, () => [server.url]);
  for (const [moment, end] of [...MOMENTS.map((moment) => [moment, 'kill']), [0, 'stop']]) {
    await sleep(moment);
    assert.equal(await server[end](), end === 'stop' ? 0 : null);
    server = await start();
    await playOn(games.flat());
  }
  await killAsTheyEnd(games, server);
  server = await start();
  await ratedOnce(games, server);
});

test('while another program locks the SQLite file, turns go on, and verdicts wait for it', async (t) => {
  const database = await SQLITE.fresh();
  const server = await processes(t, '--database', database)();
  const players = (await gamesOn(t, server, () => [server.url])).flat();
  const run = await otherProgram(t, database);
  await run('pragma busy_timeout = 10000; begin immediate');
  const [{ page }] = players;
  const turnsPass = (count, start = turnsOf(page)) => page.until(() => turnsOf(page) >= start + count);
  await turnsPass(5);
  const verdicts = page.heard.verdict.length;
  await turnsPass(25);
  assert.equal(page.heard.verdict.length, verdicts);
  await run('rollback');
  await playOn(players);
  assert.ok(players.every(({ seatings }) => seatings === 1));
});

test(
  'with Redis and MariaDB, the other processes take over from one that is killed or stopped',
  { skip },
  async (t) => {
    const start = processes(t, '--database', await mariadb(), '--redis', redis.url);
    const servers = await Promise.all([start(), start(), start()]);
    const games = await gamesOn(t, servers[0], () => servers.map(({ url }) => url));
    const hostOf = ([{ page }]) =>
      servers.find(({ port }) => page.room.connection.transport.ws.url.includes(`:${port}/`));
    const replace = async (server) => (servers[servers.indexOf(server)] = await start());
    for (const [moment, end] of [...MOMENTS.map((moment) => [moment, 'kill']), [0, 'stop']]) {
      const host = hostOf(games[moment % games.length]);
      await sleep(moment);
      assert.equal(await host[end](), end === 'stop' ? 0 : null);
      await playOn(games.flat());
      await replace(host);
    }
    const host = hostOf(games[0]);
    await killAsTheyEnd(games, host);
    await ratedOnce(games, await replace(host));
  },
);

test(
  'a frozen process that wakes to find its room taken plays no turn and takes no order',
  { skip },
  async (t) => {
    const start = processes(t, '--database', await mariadb(), '--redis', redis.url);
    const [frozen, other] = await Promise.all([start(), start()]);
    const request = { room: 'frozen', autostart: true, terms: { turnDuration: 20 } };
    const [stays, moves] = [await joinAs(frozen.url, request), await joinAs(frozen.url, request)];
    await stays.next('play');
    await freeze(frozen.child);
    let moved;
    await until(async () => (moved = await joinAs(other.url, moves.request).catch(() => null)));
    assert.equal((await moved.until(() => moved.game)).seat, 1);

    const heard = stays.log.length;
    stays.send('order', { id: 1, command: { type: 'standing', castle: homeOf(stays), train: 'knight' } });
    frozen.child.kill('SIGCONT');
    await stays.until(() => stays.closed);
    assert.deepEqual(stays.log.slice(heard), []);
    const back = await joinAs(frozen.url, stays.request);
    assert.equal(back.room.roomId, moved.room.roomId);
  },
);

test(
  'games play through an outage of Redis, joins work after it and after it is emptied, and a stop needs no Redis',
  { skip },
  async (t) => {
    const start = processes(t, '--database', await mariadb(), '--redis', redis.url);
    const [first, second] = await Promise.all([start(), start()]);
    let urls = [first.url];
    const games = await gamesOn(t, first, () => urls);
    // These joins are under way when Redis goes.
    await redis.freeze();
    const caught = [{ room: 'caught' }, { room: null }].map((fields) =>
      joinAs(second.url, fields).catch(() => {}),
    );
    await sleep(300);
    await redis.stop();
    await playOn(games.flat());
    await assert.rejects(joinAs(second.url), { message: 'busy' });
    await redis.start();
    await Promise.all(caught);
    for (const { url } of [first, second])
      for (const room of ['caught', null]) await until(() => joinAs(url, { room }).catch(() => null));
    assert.deepEqual(new Set(games.flat().map(({ seatings }) => seatings)), new Set([1]));

    const socket = connect(new URL(redis.url).port, '127.0.0.1').end('FLUSHALL\r\n');
    assert.equal(String(await once(socket, 'data')), '+OK\r\n');
    const { page } = games[0][0];
    assert.equal(
      (await joinAs(second.url, { room: page.request.room, watch: true })).room.roomId,
      page.room.roomId,
    );

    await redis.stop();
    urls = [second.url];
    assert.equal(await first.stop(), 0);
    await redis.start();
    await playOn(games.flat());
  },
);
