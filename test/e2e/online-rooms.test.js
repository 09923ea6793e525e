import assert from 'node:assert/strict';
import { test } from 'node:test';
import { violations } from './axe.js';
import { joinMistypedRoom, makeRoomAndInvite, screenChecker } from './online-stories.js';
import { errorCodes, listSockets, seatOf, startProxy, statusIs, until, useOnline } from './online-support.js';
import { SCRIPT } from './support.js';
import { button, embed, whenReady } from './tag.js';

const online = useOnline();
const { enter, openServed, server } = online;
const inEnglish = screenChecker(['en']);

test('a room is made by keyboard in the smallest box, and a friend comes by its link', (t) =>
  makeRoomAndInvite(t, online, inEnglish));

test('a room that is joined by a name that nobody else has used says so, until someone comes', (t) =>
  joinMistypedRoom(t, online, inEnglish));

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
