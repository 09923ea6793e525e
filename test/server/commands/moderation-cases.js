import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runCommand } from '../../../src/server/commands/index.ts';
import { connect } from '../../../src/server/storage/connect.ts';
import { openStorage } from '../../../src/server/storage/open.ts';

/** What the moderator's commands must do on every kind of database, while a server has it open. */
export function describeModeration({ kind, skip, fresh }) {
  async function start(t) {
    const database = await fresh();
    const storage = await openStorage(database);
    t.after(storage.close);
    return { ...storage, database, run: (...words) => runCommand(words, { database, folder: '.' }) };
  }

  test(`${kind}: each command takes effect at once, on that guest alone`, { skip }, async (t) => {
    const { guests, scores, saves, run } = await start(t);
    const [{ id, token }, other] = [await guests.create('Rüde'), await guests.create('Fair')];
    for (const guest of [id, other.id]) await scores.record('endless', guest, 7);
    for (const day of ['2026-01-01', '2026-01-02']) await scores.record('daily', id, 900, day);
    await saves.write(id, { mode: 'quest', slot: '', text: '{}', base: null });

    await run('guests', 'ban', id);
    await assert.rejects(guests.identify(token), { reason: 'banned' });
    const shown = (await run('guests', 'find', 'RÜ')).replace(/: \d{4}-\d\d-\d\d/g, ': DAY').split('\n  ');
    assert.deepEqual(shown, [
      `${id} "Rüde"`,
      'created: DAY',
      'last seen: DAY',
      'saves: 1',
      'boards: daily 900 on 2026-01-02, endless 7 (earlier days: 1)',
      'banned: DAY',
    ]);
    await run('guests', 'unban', id);

    await run('guests', 'rename', id, 'Polite');
    await assert.rejects(guests.rename(id, 'Rüde'), { reason: 'name-locked' });
    assert.equal((await guests.identify(token)).name, 'Polite');

    assert.match(await run('scores', 'remove', id), /removed: 3/);
    assert.deepEqual(await scores.leaders('endless'), [{ rank: 1, name: 'Fair', score: 7 }]);
    assert.equal((await saves.list(id)).length, 1);

    await run('guests', 'remove', id);
    assert.deepEqual(
      [await guests.identify(token), (await guests.identify(other.token)).name],
      [null, 'Fair'],
    );
  });

  test(`${kind}: a bad id or name is refused, and no text reaches the terminal raw`, { skip }, async (t) => {
    const { guests, database, run } = await start(t);
    const { id } = await guests.create('Aude');
    for (const words of ['guests ban', 'guests unban', 'guests remove', 'scores remove'])
      await assert.rejects(run(...words.split(' '), 'Aude'), /No guest has the id "Aude"/);
    for (const name of ['\u200b', 'x'.repeat(61)])
      await assert.rejects(run('guests', 'rename', id, name), /A name must/);

    const { queries } = await connect(database);
    t.after(() => queries.destroy());
    await queries.updateTable('guests').set({ name: 'A\x1b[2J\x9b\u202e\n' }).execute();
    assert.ok((await run('guests', 'find', id)).includes(String.raw`"A\u001b[2J\u{9b}\u{202e}\n"`));
  });
}
