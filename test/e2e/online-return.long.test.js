import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { LANGUAGES } from '../../src/runtime/language.ts';
import { joinAs, startServer } from '../server/support.js';
import { SMALLEST } from './axe.js';
import { screenChecker } from './online-stories.js';
import {
  dispatch,
  errorCodes,
  gameStarted,
  loseMessages,
  seatOf,
  startProxy,
  statusIs,
  until,
  useOnline,
  viewsOfOneTurn,
} from './online-support.js';
import { button, heard } from './tag.js';

const { enter, server } = useOnline();
const checkScreen = screenChecker(LANGUAGES.toReversed());
const REJOIN = 'Back to the game you left';

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
const storedTicket = (page) =>
  page.evaluate(() => JSON.parse(sessionStorage[Object.keys(sessionStorage)[0]]).wish.ticket);
const storedSeats = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((item) => item.endsWith('"seat"]')).length);

test('a lobby shows its rules, and keeps its host’s seat through a cut connection and a reload', async (t) => {
  const { url, port } = await server();
  const proxy = await startProxy(t, port);
  const { page } = await enter(t, 'player-name="Maud"', { through: proxy.url, viewport: SMALLEST });
  await button(page, 'Play online').click();
  await button(page, 'Make a room').click();
  await page.getByLabel('Rules').selectOption('siege');
  await page.getByLabel('Difficulty').selectOption('hard');
  await button(page, 'Open the room').click();
  const rules = () => page.getByRole('list', { name: 'Rules' }).getByRole('listitem').allTextContents();
  const link = new URL(await page.getByLabel('Invite link').inputValue());
  await page.getByText('Rated', { exact: true }).waitFor();
  const shown = await rules();
  assert.equal(
    shown.join('; '),
    'Rules: Siege; Map 160 × 100; 12 neutral castles; 300 turns a minute; Computer: Hard; Rated',
  );
  await checkScreen(page, '.screen-card');

  assert.equal(await storedTicket(page), undefined);
  await setHidden(page, true);
  assert.ok(await storedTicket(page), 'a hidden page may be discarded with no further event');
  proxy.cut();
  await statusIs(page, 'reconnecting');
  const room = link.searchParams.get('dukes-room');
  const { page: friend } = await enter(t, `room="${room}"`);
  await friend.getByText('Waiting for Maud to come back.').waitFor();
  await friend.locator('.player-list').getByText('Away').waitFor();
  const third = await joinAs(url, { room });
  t.after(() => third.leave());
  proxy.restore();
  await setHidden(page, false);
  await statusIs(page, 'connected');
  assert.equal(await storedTicket(page), undefined);

  await page.reload();
  await button(page, 'I am ready').click();
  assert.deepEqual(await rules(), shown);
  await button(friend, 'I am ready').click();
  await gameStarted(page, friend);
  assert.deepEqual([await seatOf(page), await seatOf(friend)], [0, 1]);
});

test('a later visit is offered the quick match of a closed tab, for as long as it goes on', async (t) => {
  // A duel waits for its first wave. In conquest, the advisor would win before a slow machine came back.
  const { page: closed, context, url } = await enter(t, 'match="duel"', { viewport: SMALLEST });
  const { page: rival } = await enter(t, 'match="duel" storage-key="none"');
  for (const page of [rival, closed]) {
    await button(page, 'Play online').click();
    await button(page, 'Quick match').click();
    await statusIs(page, 'connected');
  }
  await gameStarted(closed, rival);
  assert.equal(await rival.evaluate(() => localStorage.length + sessionStorage.length), 0);

  async function visitAfter(earlier) {
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    await earlier.close();
    await rival.locator('.away').waitFor();
    await page.goto(url);
    await button(page, REJOIN).waitFor();
    return page;
  }
  const second = await visitAfter(closed);
  await checkScreen(second, 'dukes-title .card');
  await button(second, REJOIN).click();
  await gameStarted(second);
  assert.deepEqual([await seatOf(second), await second.evaluate(() => tag.running)], [1, true]);

  const third = await visitAfter(second);
  await dispatch(rival, { type: 'resign' });
  await button(rival, 'Rematch').waitFor();
  await button(third, 'Play online').click();
  await button(third, 'Quick match').waitFor();
  await button(third, REJOIN).waitFor({ state: 'detached' });
  assert.equal(await storedSeats(third), 0);
});

test('an attack whose verdict is late closes its plan, and is not sent twice', async (t) => {
  const { page } = await enter(t, 'room="late" npcs="1" autostart', { init: loseMessages });
  await statusIs(page, 'connected');
  const rival = await joinAs((await server()).url, { room: 'late', autostart: true });
  t.after(() => rival.leave());
  await gameStarted(page);
  await dispatch(page, { type: 'standing', castle: 0, train: 'spearman' });
  await until(page, () => tag.snapshot.castles[0].troops.spearman > 1);
  await page.evaluate(() => (window.lose = 'verdict'));
  const castles = await page.evaluate(() => tag.snapshot.castles);
  const pick = (id) =>
    button(page.locator('dukes-map'), new RegExp(`^${castles[id].name}`)).click({ force: true });
  await pick(0);
  await page.keyboard.press('s');
  await page.locator('dukes-quick-send').waitFor();
  await pick(1);
  await page.locator('dukes-quick-send').waitFor({ state: 'detached' });
  const sends = rival.heard.play.flatMap(([entries]) => entries).filter(({ type }) => type === 'send');
  assert.deepEqual([sends.length, await page.evaluate(() => window.lose)], [1, null]);
});

test('two pages play on in their seats after the server is killed and started again', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'dukes-restart-'));
  const database = ['--database', join(folder, 'realm.db')];
  let running = await startServer(database);
  t.after(async () => (await running.kill(), rmSync(folder, { recursive: true })));
  const room = 'room="ford" npcs="1" autostart';
  const { page: maud } = await enter(t, room, { through: running.url });
  await statusIs(maud, 'connected');
  const { page: odo } = await enter(t, room, { through: running.url });
  const pages = [maud, odo];
  await gameStarted(...pages);
  const keepTraining = (train) =>
    Promise.all(pages.map((page, castle) => dispatch(page, { type: 'standing', castle, train })));
  const training = async () =>
    (await viewsOfOneTurn(pages)).map(({ seat, castles }) => [seat, castles[0].train, castles[1].train]);
  assert.deepEqual(await keepTraining('catapult'), [{ ok: true }, { ok: true }]);

  await running.kill();
  for (const page of pages) await statusIs(page, 'reconnecting');
  running = await startServer(database, '--port', running.port);
  for (const page of pages) await statusIs(page, 'connected');
  assert.deepEqual(await training(), [
    [0, 'catapult', 'catapult'],
    [1, 'catapult', 'catapult'],
  ]);

  assert.deepEqual(await keepTraining('knight'), [{ ok: true }, { ok: true }]);
  await dispatch(odo, { type: 'resign' });
  await maud.locator('dukes-rematch').getByText('Your rating: 1,016 (+16)').waitFor();
  for (const page of pages)
    assert.deepEqual([(await heard(page, 'start')).length, await errorCodes(page)], [1, []]);
});
