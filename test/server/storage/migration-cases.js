// What opening a database must do on every kind of database.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { openStorage } from '../../../src/server/storage/open.ts';
import { otherProgram } from './databases.js';
import { fakeDays } from './guest-cases.js';

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');

export function describeMigrations({ kind, skip, fresh }) {
  const dumpedBy = kind === 'MySQL' ? 'MariaDB' : kind;

  test(`${kind}: a database of version 1 still opens`, { skip }, async (t) => {
    const database = await fresh();
    const run = await otherProgram(t, database);
    await run(sample(`${dumpedBy.toLowerCase()}-1.sql`));
    const { guests, saves, ratings, scores, close } = await openStorage(database);
    t.after(close);
    const { token, recoveryCode } = JSON.parse(sample('secrets-1.json'))[dumpedBy];
    const { id, name } = await guests.identify(token);
    assert.equal(name, 'Aliénor');
    assert.equal((await guests.recover(recoveryCode)).id, id);
    assert.equal((await saves.read(id, (await saves.list(id))[0].id)).text, '{"castle":"Le Gué"}');
    const [rated] = await ratings.settle({ id: 'match', board: 'duel', guests: [id, 'other'], winner: 0 });
    assert.deepEqual([rated, await ratings.of(id, 'duel')], [{ rating: 1016, change: 16 }, 1016]);
    assert.deepEqual(await scores.leaders('daily', { day: '2026-01-01' }), [{ rank: 1, name, score: 900 }]);
  });

  test(
    `${kind}: guests of version 1 expire by the date of the upgrade, which can run twice`,
    { skip },
    async (t) => {
      const database = await fresh();
      const run = await otherProgram(t, database);
      await run(sample(`${dumpedBy.toLowerCase()}-1.sql`));
      await run("insert into guests values ('idle', 'Idle', 'no code', 1, 1)");
      const pass = fakeDays(t);
      await (await openStorage(database)).close();
      await run("delete from kysely_migration where name >= '0003'");
      const { guests, close } = await openStorage(database);
      t.after(close);
      pass(89);
      assert.equal(await guests.expire(10), 0);
      pass(2);
      assert.deepEqual([await guests.expire(10), await guests.find('idle', 1)], [1, []]);
    },
  );

  test(`${kind}: a database of version 3 still opens`, { skip }, async (t) => {
    const database = await fresh();
    const run = await otherProgram(t, database);
    await run(sample(`${dumpedBy.toLowerCase()}-3.sql`));
    const { guests, scores, close } = await openStorage(database);
    t.after(close);
    const { id, name } = await guests.identify(JSON.parse(sample('secrets-1.json'))[dumpedBy].token);
    await assert.rejects(guests.rename(id, 'Another'), { reason: 'name-locked' });
    // Her opponent is banned.
    assert.deepEqual(await scores.leaders('duel'), [{ rank: 1, name, score: 1016 }]);
    const copy = { seedHash: 'seed', fingerprints: ['0000000a', '0000000b'] };
    assert.equal(await scores.claim('copy', id, copy), false);
  });

  test(`${kind}: a database from a newer release is refused`, { skip }, async (t) => {
    const database = await fresh();
    await (await openStorage(database)).close();
    const run = await otherProgram(t, database);
    await run("insert into kysely_migration values ('9999-later', '2099-01-01')");
    await assert.rejects(openStorage(database), /newer release \(migration "9999-later"\)/);
  });
}
