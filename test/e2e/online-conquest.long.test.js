import assert from 'node:assert/strict';
import { test } from 'node:test';
import { restoreGame } from '../../src/engine.ts';
import { listen, violations } from './axe.js';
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
const withoutSeat = ({ seat, ...shared }) => (assert.ok(seat >= 0), shared);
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

test('a duke wins before a spectator, is rated, watches the replay and gets a rematch', async (t) => {
  const room =
    'room="duel" npcs="1" neutrals="0" grid-width="60" grid-height="40" turn-duration="20" autostart';
  const { page: winner, errors } = await enter(t, room);
  await statusIs(winner, 'connected');
  const { page: watcher } = await enter(t, `${room} spectate player-name="Herald"`);
  await winner.getByText('Watching: Herald').waitFor();
  const { page: loser } = await enter(t, room);
  await gameStarted(winner, watcher, loser);
  assert.equal((await dispatch(watcher, { type: 'cancelAll', castle: 0 })).ok, false);

  await until(winner, () => tag.snapshot.castles[0].gold >= 500);
  const knights = await winner.evaluate(async () => {
    await tag.dispatch({ type: 'train', castle: 0, troop: 'knight' });
    return tag.snapshot.castles[0].queue.length + tag.snapshot.castles[0].troops.knight;
  });
  assert.equal(knights, 1, 'an order can be seen once it is answered');
  await until(winner, () => tag.snapshot.castles[0].troops.knight);
  await dispatch(winner, { type: 'send', from: 0, to: 1, troops: { knight: 1 } });
  await winner.getByText(/^Your rating: [\d,]+ \(\+\d+\)/).waitFor();
  await loser.getByText(/^Your rating: [\d,]+ \(−\d+\)/).waitFor();
  await watcher.getByRole('dialog', { name: 'The game is over' }).waitFor();
  for (const [page, outcome] of [
    [winner, 'won'],
    [loser, 'lost'],
    [watcher, null],
  ]) {
    assert.deepEqual(
      (await heard(page, 'gameover')).map((event) => event.outcome),
      [outcome],
    );
    assert.deepEqual(
      (await heard(page, 'capture')).map((event) => event.castle),
      [1],
    );
  }
  await watcher.close();
  assert.equal(restoreGame(await loser.evaluate(() => tag.exportGame())).snapshot().winner, 0);

  await button(winner, 'Rematch').click();
  await loser.locator('.player-list .ready').waitFor();
  await loser.locator('dukes-rematch').getByText('wants a rematch.').waitFor();
  assert.deepEqual(await violations(loser), []);
  await button(winner, 'Watch replay').click();
  await winner.locator('dukes-replay-bar').waitFor();
  await button(loser, 'Rematch').click();
  for (const page of [winner, loser]) {
    await until(page, () => window.heard.filter(({ type }) => type === 'start').length === 2);
    await statusIs(page, 'connected');
    assert.equal(await page.evaluate(() => tag.snapshot.status), 'playing');
  }
  assert.deepEqual(errors, []);
});
