import assert from 'node:assert/strict';
import { test } from 'node:test';
import { exportReplay } from '../../../src/engine.ts';
import { clientOf } from '../api.js';
import { idleEndless } from '../scores/games.js';
import { startServer } from '../support.js';
import { findMariadb, SQLITE } from './databases.js';

for (const { kind, skip, fresh } of [SQLITE, await findMariadb()]) {
  test(
    `${kind}: servers start together, share saves, and lose no acknowledged write if killed`,
    { skip },
    async (t) => {
      const database = await fresh();
      const start = async () => {
        const server = await startServer('--database', database);
        t.after(server.kill);
        return { ...server, ask: clientOf(server.http) };
      };
      const servers = await Promise.all([start(), start(), start()]);
      const { token } = (await servers[0].ask('POST /guests', { body: { name: 'Aude' } })).body;
      const write = ({ ask }, text) =>
        ask('POST /saves', { token, body: { mode: 'quest', slot: '', text, base: null } });
      const [scored, ...writes] = await Promise.all([
        servers[0].ask('POST /scores', {
          token,
          body: { board: 'endless', replay: exportReplay(idleEndless()) },
        }),
        ...[0, 1, 2, 3, 4, 5].map((index) => write(servers[index % 3], `${index}`)),
      ]);
      const last = await write(servers[1], 'last');
      await Promise.all(servers.map(({ kill }) => kill()));
      assert.deepEqual(writes.map(({ body }) => body.rivals.length).sort(), [0, 1, 2, 3, 4, 5]);

      const { ask } = await start();
      assert.equal((await ask('GET /saves', { token })).body.saves.length, 7);
      assert.equal((await ask(`GET /saves/${last.body.saved.id}`, { token })).body.text, 'last');
      assert.deepEqual((await ask('GET /leaderboard')).body.endless, [
        { rank: 1, name: 'Aude', score: scored.body.score },
      ]);
    },
  );
}

test('a server says that it made a new database, and only then', async () => {
  const path = await SQLITE.fresh();
  for (const isNew of [true, false]) {
    const server = await startServer('--database', path);
    await server.stop();
    assert.equal(server.output().includes(`Made a new, empty database at ${path}`), isNew);
  }
});
