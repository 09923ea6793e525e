import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { NO_REDIS, redis } from '../services.js';
import { joinAs, startServer } from '../support.js';
import { homeOf, mirrorOf, ordersOf } from './support.js';

const url = await redis();

describe('two processes that share a Redis', () => {
  const skip = !url && NO_REDIS;
  let servers = [];
  before(async () => {
    if (url) servers = await Promise.all([startServer('--redis', url), startServer('--redis', url)]);
  });
  after(() => Promise.all(servers.map((server) => server.stop())));
  const atBoth = (fields) => Promise.all(servers.map((server) => joinAs(server.url, fields)));

  test('a room is played from both, and its seat is regained through either', { skip }, async () => {
    const request = { room: 'shared', autostart: true };
    const [host, visitor] = [await joinAs(servers[0].url, request), await joinAs(servers[1].url, request)];
    await visitor.until(() => visitor.game);
    assert.deepEqual(await visitor.order({ type: 'standing', castle: homeOf(visitor) }), { ok: true });
    await host.until(() => ordersOf(host, 1).length && mirrorOf(host).sums);
    await host.leave();
    const back = await joinAs(servers[1].url, host.request);
    assert.equal((await back.until(() => back.game)).seat, 0);
    await assert.rejects(joinAs(servers[1].url, { room: 'shared', match: 'coop' }), {
      message: 'other-game',
    });
  });

  test('requests to both at the same instant join one room', { skip }, async () => {
    const pairs = await Promise.all(
      Array.from({ length: 20 }, (_, index) => atBoth({ room: `race ${index}` })),
    );
    for (const [first, second] of pairs) assert.equal(first.room.roomId, second.room.roomId);
  });

  test('quick match pairs everyone', { skip }, async () => {
    const pages = (await Promise.all([1, 2, 3].map(() => atBoth({ room: null })))).flat();
    for (const page of pages) await page.until(() => page.game);
    assert.equal(new Set(pages.map(({ lobby }) => lobby.room)).size, 3);
  });

  test('the name of a room whose process was killed can be used again', { skip }, async () => {
    const lost = await joinAs(servers[0].url, { room: 'doomed' });
    await servers[0].kill();
    assert.notEqual((await joinAs(servers[1].url, { room: 'doomed' })).room.roomId, lost.room.roomId);
    assert.equal(await servers[1].stop(), 0);
  });
});
