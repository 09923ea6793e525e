import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { LIMITS } from '../../../src/server/api-limits.ts';
import { connect } from '../../../src/server/storage/connect.ts';
import { openStorage } from '../../../src/server/storage/open.ts';

const DAY = 86_400_000;
const SAVE = { mode: 'conquest', slot: 'auto', text: '{}', base: null };
const OWNED = ['tokens', 'saves', 'standings', 'results', 'claims', 'fingerprints', 'visits', 'name_locks'];
const sampleOf = (seedHash, letters) => ({ seedHash, fingerprints: [...letters] });

/** Gives the function that moves `Date.now` on by some days. */
export function fakeDays(t) {
  let now = Date.now();
  t.mock.method(Date, 'now', () => now);
  return (days) => (now += days * DAY);
}

/** How guests are erased, moderated and expired, on every kind of database. */
export function describeGuests({ kind, skip, fresh }) {
  describe(`the end of guests on ${kind}`, () => {
    let storage, queries, guests, saves, ratings, scores;
    const rule = (name, body) => test(name, { skip }, body);
    const several = (...names) => Promise.all(names.map((name) => guests.create(name)));
    const exists = async ({ id }) => (await guests.find(id, 1)).length === 1;
    const rowsOf = (table, id) => queries.selectFrom(table).selectAll().where('guest_id', '=', id).execute();
    const duel = (first, second, winner) =>
      ratings.settle({ id: first.id + second.id, board: 'duel', guests: [first.id, second.id], winner });
    before(async () => {
      if (skip) return;
      const location = await fresh();
      storage = await openStorage(location);
      ({ guests, saves, ratings, scores } = storage);
      ({ queries } = await connect(location));
    });
    after(async () => {
      await queries?.destroy();
      await storage?.close();
    });

    rule("erasing a guest deletes all its rows, and none of its opponent's", async () => {
      const [guest, other] = await several('', '');
      await duel(guest, other, 1);
      for (const { id } of [guest, other]) {
        await saves.write(id, SAVE);
        await scores.claim(id, id, sampleOf(id, 'abc'));
        await guests.imposeName(id, 'Named', 1);
      }
      await guests.erase(guest.id);
      for (const table of OWNED) {
        const counts = [(await rowsOf(table, guest.id)).length, (await rowsOf(table, other.id)).length];
        assert.deepEqual(counts, [0, 1], table);
      }
      assert.deepEqual(
        [await guests.identify(guest.token), await guests.recover(guest.recoveryCode)],
        [null, null],
      );
      await assert.rejects(guests.renewRecoveryCode(guest.id), { reason: 'bad-token' });
    });

    for (const end of ['erase', 'ban']) {
      rule(`after "${end}" in mid-game, the opponent can win points but not lose them`, async () => {
        const [gone, winner, loser] = await several('', '', '');
        await guests[end](gone.id);
        const unmoved = { rating: 1000, change: 0 };
        for (let tries = 2; tries--;) {
          assert.deepEqual(await duel(gone, winner, 1), [unmoved, { rating: 1016, change: 16 }]);
          assert.deepEqual(await duel(loser, gone, 1), [unmoved, unmoved]);
        }
        assert.equal(await ratings.of(winner.id, 'duel'), 1016);
        assert.equal(await scores.record('coop', gone.id, 5), null);
        assert.deepEqual(await rowsOf('standings', gone.id), []);
        await assert.rejects(scores.claim('late', gone.id), {
          reason: end === 'ban' ? 'banned' : 'bad-token',
        });
      });
    }

    rule('a ban hides a guest from the boards and shuts it out, until it is lifted', async () => {
      const [cheat, fair] = await several('Cheat', 'Fair');
      await scores.record('endless', cheat.id, 9);
      for (let times = 2; times--;) assert.ok(await guests.ban(cheat.id));
      assert.deepEqual(await scores.record('endless', fair.id, 5), { best: 5, rank: 1 });
      assert.deepEqual(await scores.leaders('endless'), [{ rank: 1, name: 'Fair', score: 5 }]);
      await assert.rejects(guests.identify(cheat.token), { reason: 'banned' });
      await assert.rejects(guests.recover(cheat.recoveryCode), { reason: 'banned' });
      await assert.rejects(guests.erase(cheat.id), { reason: 'banned' });
      await guests.unban(cheat.id);
      assert.equal((await guests.identify(cheat.token)).id, cheat.id);
      assert.deepEqual((await scores.leaders('endless'))[0], { rank: 1, name: 'Cheat', score: 9 });
    });

    rule("a moderator's name stays until its lock ends", async (t) => {
      const pass = fakeDays(t);
      const { id, token } = await guests.create('Rude');
      await guests.imposeName(id, 'Polite', Date.now() + DAY);
      await assert.rejects(guests.rename(id, 'Rude'), { reason: 'name-locked' });
      assert.deepEqual(await guests.rename(id, 'Polite'), await guests.identify(token));
      pass(1);
      assert.equal((await guests.rename(id, 'Reformed')).name, 'Reformed');
    });

    rule('a guest is found by its id, or by part of its name in any case, taken as plain text', async () => {
      const [{ id }] = await several('ÉLÉONORE', 'Straße', 'ΟΔΥΣΣΕΥΣ', 'İpek', '100% a_b', '100x axb');
      for (const [text, name] of [
        [id.toUpperCase(), 'ÉLÉONORE'],
        ['e\u0301léo', 'ÉLÉONORE'],
        ['STRASSE', 'Straße'],
        ['οδυς', 'ΟΔΥΣΣΕΥΣ'],
        ['ipek', 'İpek'],
        ['0%', '100% a_b'],
        ['a_b', '100% a_b'],
      ])
        assert.deepEqual(
          (await guests.find(text, 9)).map((guest) => guest.name),
          [name],
        );
      assert.equal((await guests.find('100', 1)).length, 1);
    });

    rule("a near copy of another guest's game on the same seed is not claimed", async () => {
      const [author, other] = await several('', '');
      assert.ok(await scores.claim('first', author.id, sampleOf('today', 'abcde')));
      assert.equal(await scores.claim('copy', other.id, sampleOf('today', 'abcdx')), false);
      assert.ok(await scores.claim('copy', author.id, sampleOf('today', 'abcdx')));
      assert.ok(await scores.claim('same opening', other.id, sampleOf('today', 'abcyz')));
      assert.ok(await scores.claim('other seed', other.id, sampleOf('tomorrow', 'abcde')));
    });

    rule('a visit is written once a day, however often the token is used', async (t) => {
      const pass = fakeDays(t);
      const { id, token } = await guests.create();
      const created = Date.now();
      const seen = [];
      for (const days of [0.5, 0.5, 0.5]) {
        pass(days);
        await guests.identify(token);
        seen.push(((await rowsOf('visits', id))[0].seen_at - created) / DAY);
      }
      assert.deepEqual(seen, [0, 1, 1]);
    });

    rule('a guest is identified though its visit cannot be written', async (t) => {
      const pass = fakeDays(t);
      const { id, token } = await guests.create();
      const rename = (from, to) => queries.schema.alterTable('guests').renameColumn(from, to).execute();
      await rename('changed_at', 'unwritable');
      t.after(() => rename('unwritable', 'changed_at'));
      pass(2);
      assert.equal((await guests.identify(token)).id, id);
    });

    rule('only guests that hold nothing and stay away expire, a batch at a time', async (t) => {
      const pass = fakeDays(t);
      const idle = await several('', '', '');
      const kept = await several(...Array(8).fill(''));
      const [saver, scorer, rated, claimer, banned, visitor, recovered, pardoned] = kept;
      await saves.write(saver.id, SAVE);
      await scores.record('daily', scorer.id, 100, '2020-01-01');
      await duel(rated, saver, 0);
      await scores.removeAll(rated.id);
      await scores.claim('kept', claimer.id);
      for (const { id } of [banned, pardoned]) await guests.ban(id);
      pass(LIMITS.idleGuestDays - 1);
      assert.equal(await guests.expire(100), 0);
      await guests.identify(visitor.token);
      await guests.recover(recovered.recoveryCode);
      await guests.unban(pardoned.id);
      pass(2);
      assert.equal(await guests.expire(2), 2);
      await guests.expire(100);
      for (const guest of [...idle, ...kept]) assert.equal(await exists(guest), kept.includes(guest));
    });
  });
}
