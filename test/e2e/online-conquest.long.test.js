import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listen } from './axe.js';
import {
  gameStarted,
  dispatch,
  statusIs,
  loseMessages,
  startProxy,
  seatOf,
  until,
  useOnline,
  viewsOfOneTurn,
} from './online-support.js';
import { button, heard } from './tag.js';

const { enter, server } = useOnline();
const withoutSeat = (snapshot) => ({ ...snapshot, seat: null, outcome: null });
const troopsOf = (seat) => {
  const { queue, troops } = tag.snapshot.castles[seat];
  return queue.length + troops.spearman;
};

test('two pages share a conquest, which outlasts drift, a cut connection, a silent one and a reload', async (t) => {
  const room = 'room="ford" autostart seed="ford" neutrals="2" difficulty="easy" npcs="2" grid-width="300"';
  const proxy = await startProxy(t, (await server()).port);
  const first = await enter(t, `${room} player-name="Maud"`, { file: true, init: loseMessages });
  await first.page.getByText('Waiting for one more player.').waitFor();
  assert.deepEqual(await heard(first.page, 'ready'), []);
  const second = await enter(t, `${room} player-name="<i>Odo</i>"`, { through: proxy.url });
  const [maud, odo] = [first.page, second.page];
  for (const page of [maud, odo]) await page.evaluate(() => tag.ready);
  assert.deepEqual([await seatOf(maud), await seatOf(odo)], [0, 1]);

  await t.test('no pause, step or dialog holds it', async () => {
    await odo.evaluate(() => (tag.pause(), tag.step(100_000)));
    await button(odo, 'Menu').click();
    await odo.getByText('The game goes on').waitFor();
    const [one, other] = await viewsOfOneTurn([maud, odo]);
    assert.deepEqual(withoutSeat(one), withoutSeat(other));
    assert.deepEqual(
      one.dukes.map(({ controller }) => controller),
      ['human', 'human', 'easy'],
    );
    assert.ok(one.turn < 100_000 && (await odo.evaluate(() => tag.running)));
    assert.equal(await odo.getByRole('button', { name: /^(Pause|Resume|Save|Speed)/ }).count(), 0);
    await button(odo, 'Back to the game').click();
  });

  await t.test('a page that missed an order gets the game again, and keeps its selection', async () => {
    await maud.evaluate(() => ((tag.selectedCastle = 3), (window.lose = 'spearman')));
    await until(odo, () => tag.snapshot.castles[1].gold >= 100);
    await button(odo, /^Train: Spearman/).click();
    await until(maud, troopsOf, 1);
    assert.deepEqual(await maud.evaluate(() => [window.lose, tag.selectedCastle]), [null, 3]);
    assert.equal((await heard(maud, 'start')).length, 1);
    const foreign = await dispatch(odo, { type: 'cancelAll', castle: 0, seat: 0 });
    assert.deepEqual(foreign, { ok: false, reason: 'not-your-seat' });
  });

  await t.test('the advisor plays a seat whose connection is cut, until it is back', async () => {
    proxy.cut();
    await statusIs(odo, 'reconnecting');
    assert.deepEqual(await dispatch(odo, { type: 'cancelAll', castle: 1 }), { ok: false, reason: 'offline' });
    assert.equal(await odo.evaluate(() => tag.running), false);
    await maud.getByText('Advisor plays for <i>Odo</i>').waitFor();
    proxy.restore();
    await maud.locator('.away').waitFor({ state: 'detached' });
    await statusIs(odo, 'connected');
    await listen(odo);
    proxy.silence();
    await until(odo, () => /Reconnecting.*Connected/.test(window.spoken.join()));
  });

  await t.test('a reload leads back to the seat, and a hidden tag keeps up without frames', async () => {
    await odo.reload();
    await gameStarted(odo);
    await odo.evaluate(() => ((tag.hidden = true), (window.requestAnimationFrame = () => 0)));
    const [one, other] = await viewsOfOneTurn([maud, odo]);
    assert.deepEqual([other.seat, withoutSeat(other)], [1, withoutSeat(one)]);
  });

  assert.deepEqual(first.errors, []);
  assert.deepEqual(await heard(odo, 'error'), []);
  const kept = await maud.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('conquest')));
  assert.deepEqual(kept, [], 'an online game is not autosaved');
});
