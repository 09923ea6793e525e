import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openStorage } from '../../../src/server/storage/open.ts';
import { save } from './databases.js';

const FULL = { reason: 'database-full', status: 507, message: /size limit/ };
const LARGE = 'x'.repeat(300_000);

/** What the limit on its size must do on every kind of database. */
export function describeCap({ kind, skip, fresh }) {
  async function open(t, location, maxBytes) {
    const storage = await openStorage(location, { maxBytes });
    t.after(storage.close);
    return storage;
  }

  test(`${kind}: saves stop at the cap, and room that anyone frees counts at once`, { skip }, async (t) => {
    const location = await fresh();
    const [{ guests, saves }, other] = [await open(t, location, 1_150_000), await open(t, location)];
    const { id } = await guests.create();
    for (let count = 0; count < 3; count++) await saves.write(id, save(LARGE));
    for (const remover of [saves, other.saves]) {
      await assert.rejects(saves.write(id, save(LARGE)), FULL);
      await remover.remove(id, (await saves.list(id))[0].id);
      await saves.write(id, save(LARGE));
    }
  });

  test(`${kind}: past the cap, only new guests and growing saves are refused`, { skip }, async (t) => {
    const location = await fresh();
    const before = await open(t, location);
    const [{ id, recoveryCode }, rival] = [await before.guests.create(), await before.guests.create()];
    const { saved } = await before.saves.write(id, save('first'));
    const { guests, saves, ratings, scores, rooms, check } = await open(t, location, 1000);
    await assert.rejects(guests.create(), FULL);
    for (const growing of [save(''), save('longer', saved.id), save('a', 'gone')])
      await assert.rejects(saves.write(id, growing), FULL);
    const again = await saves.write(id, save('again', saved.id));
    assert.equal((await saves.read(id, again.saved.id)).text, 'again');
    assert.ok(await saves.remove(id, again.saved.id));
    assert.ok(await guests.recover(recoveryCode));
    assert.ok(await rooms.take('room', 1000));
    assert.equal((await scores.record('coop', id, 3)).best, 3);
    await ratings.settle({ id: 'match', board: 'duel', guests: [id, rival.id], winner: 0 });
    await check();
  });
}
