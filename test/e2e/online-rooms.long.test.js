import assert from 'node:assert/strict';
import { test } from 'node:test';
import { restoreGame } from '../../src/engine.ts';
import { violations } from './axe.js';
import { joinMistypedRoom, screenChecker } from './online-stories.js';
import {
  dispatch,
  errorCodes,
  gameStarted,
  listSockets,
  seatOf,
  startProxy,
  statusIs,
  until,
  useOnline,
} from './online-support.js';
import { SCRIPT } from './support.js';
import { button, embed, heard, whenReady } from './tag.js';

const online = useOnline();
const { enter, openServed, server } = online;
const inEnglish = screenChecker(['en']);

test('a room that is joined by a name that nobody else has used says so, until someone comes', (t) =>
  joinMistypedRoom(t, online, inEnglish));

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
  await winner
    .locator('dukes-rematch')
    .getByText(/^Your rating: [\d,]+ \(\+\d+\)/)
    .waitFor();
  await loser
    .locator('dukes-rematch')
    .getByText(/^Your rating: [\d,]+ \(−\d+\)/)
    .waitFor();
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

test('an unreachable server is named as such, can be tried again, and leaves solo play open', async (t) => {
  const proxy = await startProxy(t, (await server()).port);
  proxy.cut();
  const { page } = await enter(t, 'room="void" autostart', { through: proxy.url });
  await page.evaluate(() => tag.ready);
  await page.getByRole('alert').getByText('The server cannot be reached.').waitFor();
  await statusIs(page, 'offline');
  assert.deepEqual(await errorCodes(page), ['server-unreachable']);
  assert.deepEqual(await violations(page), []);
  proxy.restore();
  await button(page, 'Try again').click();
  await statusIs(page, 'connected');

  proxy.cut();
  await page.reload();
  await button(page, 'Play solo').click();
  await until(page, () => tag.running);
  await button(page, 'Pause').waitFor();
});

test('a tag that is moved keeps its connection; one that is removed, or given other work, closes it', async (t) => {
  const { page, errors } = await enter(t, 'room="first"', { init: listSockets });
  const sockets = (open, all) =>
    until(
      page,
      (wanted) =>
        `${[window.sockets.filter(({ readyState }) => readyState < 2).length, window.sockets.length]}` ===
        wanted,
      `${[open, all]}`,
    );
  await statusIs(page, 'connected');
  await page.evaluate(() => document.body.append((window.kept = tag)));
  await button(page, 'I am ready').click();
  await page.locator('.player-list .ready').waitFor();
  await sockets(1, 1);

  await page.evaluate(() => (tag.room = 'second'));
  await page.getByText('Room second').waitFor();
  await sockets(1, 2);
  await page.evaluate(() => tag.remove());
  await sockets(0, 2);
  await page.evaluate(() => document.body.append(window.kept));
  await sockets(1, 3);
  await page.evaluate(() => (tag.mode = 'quest'));
  await button(page, 'Play').waitFor();
  await sockets(0, 3);
  await page.evaluate(() => (tag.mode = 'conquest'));
  await statusIs(page, 'connected');
  await page.evaluate(() => tag.newGame());
  await sockets(0, 4);
  await page.evaluate(() => (tag.room = 'third'));
  await statusIs(page, 'connected');
  await page.evaluate(() => (tag.server = null));
  await button(page, 'Play').waitFor();
  await sockets(0, 5);
  assert.equal(await button(page, 'Play online').count(), 0);
  assert.deepEqual(errors, []);
});

test('two tabs of one browser meet in a quick match under a strict policy, and a reload finds it again', async (t) => {
  const { url, http } = await server();
  const policy = `default-src 'self'; connect-src ${url} ${http}; require-trusted-types-for 'script'; trusted-types lit-html dukes-of-the-realm`;
  const init = () => {
    window.violated = [];
    document.addEventListener('securitypolicyviolation', (event) => window.violated.push(event.sample));
  };
  const html = `${SCRIPT}<dukes-of-the-realm id="tag" server="${http}/"></dukes-of-the-realm>`;
  const visit = await whenReady(openServed(html, { headers: { 'content-security-policy': policy }, init }));
  t.after(() => visit.context.close());
  await visit.context.addCookies([{ name: 'site', value: 'secret', url: visit.url }]);
  const cookies = [];
  visit.page.on('request', (sent) => sent.url().startsWith(http) && cookies.push(sent.headerValue('cookie')));
  const globals = () =>
    [window, Symbol, Object.prototype, Array.prototype, ArrayBuffer].flatMap(Object.getOwnPropertyNames);
  const pages = [visit.page, await visit.context.newPage()];
  await pages[1].goto(visit.url);
  await button(pages[0], 'Play online').waitFor();
  const before = await pages[0].evaluate(globals);
  for (const page of pages) {
    page.setDefaultTimeout(60_000);
    await button(page, 'Play online').click();
    await button(page, 'Quick match').click();
    await page.locator('[data-status="connected"]').waitFor();
  }
  for (const page of pages) await page.locator('dukes-connection').waitFor();
  assert.deepEqual(await pages[0].evaluate(globals), before);
  assert.deepEqual(await pages[0].evaluate(() => window.violated), []);
  assert.deepEqual([...new Set(await Promise.all(cookies))], [null]);
  const items = await pages[0].evaluate(() => [localStorage, sessionStorage].flatMap(Object.keys));
  assert.deepEqual(
    items.filter((item) => !item.startsWith('dukes-')),
    [],
  );

  await pages[1].reload();
  await pages[1].locator('dukes-connection').waitFor();
  assert.deepEqual([await seatOf(pages[0]), await seatOf(pages[1])], [0, 1]);
  assert.deepEqual(visit.errors, []);
});

test('without a server, nothing of online play is offered or fetched', async () => {
  const { page, requests, context } = await whenReady(openServed(embed('room="ford" players="3"')));
  assert.equal(await button(page, 'Play online').count(), 0);
  await button(page, 'Play').click();
  await button(page, 'Menu').click();
  await button(page, 'Quit').waitFor();
  assert.deepEqual(
    requests.filter((url) => /online|account|colyseus/.test(url)),
    [],
  );
  await context.close();
});
