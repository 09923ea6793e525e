import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import Sqlite from 'libsql';
import { createConnection } from 'mysql2/promise';
import { exportReplay } from '../../../src/engine.ts';
import { cleanName } from '../../../src/server/storage/guests.ts';
import { openStorage } from '../../../src/server/storage/index.ts';
import { clientOf, databases } from '../api.js';
import { idleEndless } from '../scores/games.js';
import { startServer } from '../support.js';

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');

async function runSql(location, text) {
  if (!location.startsWith('mysql://')) return void new Sqlite(location).exec(text);
  const connection = await createConnection({ uri: location, multipleStatements: true });
  // A dump is written with backslash escapes, which the tests' MariaDB turns off on purpose.
  await connection.query("set session sql_mode = ''");
  await connection.query(text).finally(() => connection.end());
}

const kinds = await databases();
for (const { kind, skip, fresh } of kinds) {
  test(
    `${kind}: servers start together, share saves, and keep all they answered for if killed`,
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

  test(`${kind}: a database of version 1 still opens`, { skip }, async (t) => {
    const database = await fresh();
    await runSql(database, sample(`${kind.toLowerCase()}-1.sql`));
    const { guests, saves, ratings, scores, close } = await openStorage(database);
    t.after(close);
    const { token, recoveryCode } = JSON.parse(sample('secrets-1.json'))[kind];
    const { id, name } = await guests.identify(token);
    assert.equal(name, 'Aliénor');
    assert.equal((await guests.recover(recoveryCode)).id, id);
    assert.equal((await saves.read(id, (await saves.list(id))[0].id)).text, '{"castle":"Le Gué"}');
    const [rated] = await ratings.settle({ id: 'match', board: 'duel', guests: [id, 'other'], winner: 0 });
    assert.deepEqual([rated, await ratings.of(id, 'duel')], [{ rating: 1016, change: 16 }, 1016]);
    assert.deepEqual(await scores.leaders('daily', { day: '2026-01-01' }), [{ rank: 1, name, score: 900 }]);
  });

  test(`${kind}: a database from a newer release is refused`, { skip }, async () => {
    const database = await fresh();
    await (await openStorage(database)).close();
    await runSql(database, "insert into kysely_migration values ('9999-later', '2099-01-01')");
    await assert.rejects(openStorage(database), /newer release \(migration "9999-later"\)/);
  });
}

test('a file that is no database is refused, and left as it was', async () => {
  const path = await kinds[0].fresh();
  const text = 'Not a database. '.repeat(100);
  writeFileSync(path, text);
  await assert.rejects(openStorage(path), /Cannot open the database .*realm\.db.*not a database/);
  assert.equal(readFileSync(path, 'utf8'), text);
});

test('a folder that does not exist is refused, and not made', async () => {
  const folder = join(dirname(await kinds[0].fresh()), 'typo');
  await assert.rejects(openStorage(join(folder, 'realm.db')), /the folder ".*typo" does not exist/);
  assert.equal(existsSync(folder), false);
});

test('a server says that it made a new database, and only then', async () => {
  const path = await kinds[0].fresh();
  for (const isNew of [true, false]) {
    const server = await startServer('--database', path);
    await server.stop();
    assert.equal(server.output().includes(`Made a new, empty database at ${path}`), isNew);
  }
});

test('a URL of another kind is refused, without repeating its password', () =>
  assert.rejects(openStorage('postgres://duke:secret@127.0.0.1/realm'), ({ message }) => {
    return message.includes('mysql://') && !message.includes('secret');
  }));

test('a name is one visible line, and its markup is kept as text', () => {
  assert.equal(cleanName(' <i>Le\n\tRoi</i>\u202e\0\ud800 '), '<i>Le Roi</i>');
  assert.equal(cleanName('\u200d\u3164 '), '');
  assert.equal(cleanName('🏰'.repeat(70)), '🏰'.repeat(60));
});
