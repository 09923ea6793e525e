import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { LIMITS } from '../../../src/server/api-limits.ts';
import { connect } from '../../../src/server/storage/connect.ts';
import { openStorage } from '../../../src/server/storage/open.ts';
import { describeGuests } from './guest-cases.js';

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const save = (fields) => ({ mode: 'conquest', slot: 'auto', text: '{}', base: null, ...fields });

/** What storage must do on every kind of database. */
export function describeStorage({ kind, skip, fresh }) {
  describeGuests({ kind, skip, fresh });
  describe(`storage on ${kind}`, () => {
    let location, storage, guests, saves, ratings, scores;
    const rule = (name, body) => test(name, { skip }, body);
    before(async () => {
      if (skip) return;
      location = await fresh();
      storage = await openStorage(location);
      ({ guests, saves, ratings, scores } = storage);
    });
    after(() => storage?.close());

    rule('only the exact token names its guest, and no secret is stored', async () => {
      const name = "<b>Aliénor</b> 🏰'; --";
      const { id, token, recoveryCode } = await guests.create(name);
      assert.deepEqual(await guests.identify(token), { id, name });
      for (const wrong of ['', id, token.toLowerCase(), `${token} `])
        assert.equal(await guests.identify(wrong), null);
      const { queries } = await connect(location);
      const rows = await times(2, (index) =>
        queries.selectFrom(['guests', 'tokens'][index]).selectAll().execute(),
      );
      await queries.destroy();
      const stored = JSON.stringify(rows);
      assert.ok(stored.includes(id));
      for (const secret of [token, recoveryCode, recoveryCode.replaceAll('-', '')])
        assert.ok(!stored.includes(secret));
    });

    rule("a guest's name is cleaned, and cut to the limit", async () => {
      const { name } = await guests.create(` \u202e${'🏰'.repeat(70)}`);
      assert.equal(name, '🏰'.repeat(60));
    });

    rule('a recovery code adds a device however it is typed, until it is renewed', async () => {
      const { id, token, recoveryCode } = await guests.create();
      const typed = ` ${recoveryCode.toLowerCase().replace('-', '–').replaceAll('-', ' ')}`;
      const other = await guests.recover(typed.replaceAll('0', 'o').replaceAll('1', 'l'));
      assert.notEqual(other.token, token);
      for (const each of [token, other.token]) assert.equal((await guests.identify(each)).id, id);
      const renewed = await guests.renewRecoveryCode(id);
      assert.equal(await guests.recover(recoveryCode), null);
      assert.equal((await guests.recover(renewed)).id, id);
    });

    rule('a guest has a bounded number of tokens', async () => {
      const { recoveryCode } = await guests.create();
      const devices = await times(LIMITS.devices + 2, () => guests.recover(recoveryCode));
      const known = await Promise.all(devices.map(({ token }) => guests.identify(token)));
      assert.equal(known.filter(Boolean).length, LIMITS.devices);
    });

    rule('a save of the greatest size is read back unchanged, and a larger one is refused', async () => {
      const { id } = await guests.create();
      const text = '🏰é?\n'.padEnd(LIMITS.saveBytes - 3, '"\\');
      const { saved } = await saves.write(id, save({ text }));
      assert.equal(saved.size, LIMITS.saveBytes);
      assert.ok((await saves.read(id, saved.id)).text === text);
      assert.deepEqual(await saves.list(id), [saved]);
      await assert.rejects(saves.write(id, save({ text: `${text} ` })), { reason: 'too-large' });
    });

    rule('a write replaces only its base, in its own slot', async () => {
      const { id } = await guests.create();
      const { saved: first } = await saves.write(id, save());
      for (const other of [{ slot: 'Auto' }, { slot: 'auto ' }, { mode: 'quest' }])
        assert.deepEqual((await saves.write(id, save({ ...other, base: first.id }))).rivals, []);
      assert.equal((await saves.list(id)).length, 4);
      const second = await saves.write(id, save({ base: first.id }));
      assert.deepEqual([second.rivals, await saves.read(id, first.id)], [[], null]);
      assert.deepEqual((await saves.write(id, save({ base: first.id }))).rivals, [second.saved]);
    });

    rule('devices that write at once all keep their copies, and are told of the earlier ones', async () => {
      const { id } = await guests.create();
      const base = (await saves.write(id, save())).saved.id;
      const writes = await times(8, (index) => saves.write(id, save({ base, text: `${index}` })));
      assert.deepEqual(writes.map(({ rivals }) => rivals.length).sort(), [0, 1, 2, 3, 4, 5, 6, 7]);
      for (const [index, { saved }] of writes.entries())
        assert.equal((await saves.read(id, saved.id)).text, `${index}`);
    });

    rule("nobody reads, replaces or deletes another's save", async () => {
      const [owner, other] = await times(2, () => guests.create());
      const { saved } = await saves.write(owner.id, save());
      assert.deepEqual([await saves.list(other.id), await saves.read(other.id, saved.id)], [[], null]);
      assert.equal(await saves.remove(other.id, saved.id), false);
      assert.deepEqual((await saves.write(other.id, save({ base: saved.id }))).rivals, []);
      assert.equal(await saves.remove(owner.id, saved.id), true);
    });

    for (const quota of [{ savesPerGuest: 3 }, { bytesPerGuest: 7 }]) {
      rule(
        `${Object.keys(quota)} holds under writes at once, and a save can still be replaced`,
        async (t) => {
          const usual = { ...LIMITS };
          Object.assign(LIMITS, quota);
          t.after(() => Object.assign(LIMITS, usual));
          const { id } = await guests.create();
          const writes = await times(6, () => saves.write(id, save()).catch((error) => error));
          assert.equal(writes.filter(({ reason }) => reason === 'quota-full').length, 3);
          const [{ id: base }] = await saves.list(id);
          await assert.rejects(saves.write(id, save({ base: 'gone' })), { reason: 'quota-full' });
          await saves.write(id, save({ base }));
          assert.equal((await saves.list(id)).length, 3);
        },
      );
    }

    rule('a match moves both ratings by Elo, once, on its own board', async () => {
      const pair = await times(2, async () => (await guests.create()).id);
      const match = { id: 'first', board: 'duel', guests: pair, winner: 1 };
      const rated = [984, 1016].map((rating) => ({ rating, change: rating - 1000 }));
      assert.deepEqual(await times(3, () => ratings.settle(match)), [rated, rated, rated]);
      const draw = await ratings.settle({ ...match, id: 'First', winner: null });
      assert.deepEqual(
        draw.map(({ rating }) => rating),
        [985, 1015],
      );
      assert.equal(await ratings.of(pair[0], 'conquest'), 1000);
    });

    rule('a match that cannot be stored for both moves neither rating', async (t) => {
      const empty = await fresh();
      const [own, { queries }] = [await openStorage(empty), await connect(empty)];
      t.after(() => Promise.all([own.close(), queries.destroy()]));
      await queries.schema.createIndex('one_result').unique().on('results').column('match_hash').execute();
      const pair = await times(2, async () => (await own.guests.create()).id);
      await assert.rejects(own.ratings.settle({ id: 'half', board: 'duel', guests: pair, winner: 0 }));
      assert.equal(await own.ratings.of(pair[0], 'duel'), 1000);
    });

    rule('matches that end at once lose no points', async () => {
      const ids = await times(3, async () => (await guests.create()).id);
      const pairs = await times(12, (index) => [ids[index % 3], ids[(index + 1 + (index % 2)) % 3]]);
      const gains = Object.fromEntries(ids.map((id) => [id, 0]));
      await times(12, async (index) => {
        const rated = await ratings.settle({
          id: `${index}`,
          board: 'conquest',
          guests: pairs[index],
          winner: 0,
        });
        rated.forEach(({ change }, seat) => (gains[pairs[index][seat]] += change));
      });
      for (const id of ids) assert.equal(await ratings.of(id, 'conquest'), 1000 + gains[id]);
    });

    rule("a board keeps each guest's best: most waves ever, or fewest turns that day", async () => {
      const { id } = await guests.create('Best');
      await times(6, (index) => scores.record('coop', id, [3, 9, 4, 1, 8, 2][index]));
      assert.deepEqual(await scores.leaders('coop', { day: '2001-01-01' }), [
        { rank: 1, name: 'Best', score: 9 },
      ]);
      for (const turns of [900, 700]) await scores.record('daily', id, turns, '2026-01-01');
      assert.deepEqual(await scores.record('daily', id, 800, '2026-01-01'), { best: 700, rank: 1 });
      assert.deepEqual(await scores.record('daily', id, 800, '2026-01-02'), { best: 800, rank: 1 });
    });

    rule('equal scores share a rank, the earlier first, and a reader below the top is added', async (t) => {
      let now = 0;
      t.mock.method(Date, 'now', () => ++now);
      const all = await times(4, (index) => guests.create('ZYXW'[index]));
      for (const index of [0, 1, 2, 3, 0]) await scores.record('endless', all[index].id, [7, 7, 5, 2][index]);
      const rows = await scores.leaders('endless', { limit: 3, reader: all[3] });
      assert.deepEqual(
        rows.map((row) => Object.values(row).join()),
        ['1,Z,7', '1,Y,7', '3,X,5', '4,W,2,true'],
      );
    });

    rule('a solo game belongs to one guest, who may send it again', async () => {
      const ids = await times(4, async () => (await guests.create()).id);
      const claims = await times(4, (index) => scores.claim('game', ids[index]));
      assert.equal(claims.filter(Boolean).length, 1);
      assert.ok(await scores.claim('game', ids[claims.indexOf(true)]));
    });
  });
}
