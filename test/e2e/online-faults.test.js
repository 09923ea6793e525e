import assert from 'node:assert/strict';
import { test } from 'node:test';
import { joinAs, startServer } from '../server/support.js';
import { violations } from './axe.js';
import { begun, linkIs, listSockets, relay, until, useRealm } from './online-support.js';
import { button, heard } from './tag.js';

const { enter, server } = useRealm();
const codes = async (page) => (await heard(page, 'error')).map(({ code }) => code);

test('an unreachable server is named as such, can be tried again, and leaves solo play open', async (t) => {
  const line = await relay(t, (await server()).port);
  line.cut();
  const { page } = await enter(t, 'room="void" autostart', { through: line.url });
  await page.evaluate(() => tag.ready);
  await page.getByRole('alert').getByText('The server cannot be reached.').waitFor();
  await linkIs(page, 'offline');
  assert.deepEqual(await codes(page), ['server-unreachable']);
  assert.deepEqual(await violations(page), []);
  line.mend();
  await button(page, 'Try again').click();
  await linkIs(page, 'connected');

  line.cut();
  await page.reload();
  await button(page, 'Play solo').click();
  await until(page, () => tag.running);
  await button(page, 'Pause').waitFor();
});

test('a page with other rules than the server’s is told to update', async (t) => {
  const { page } = await enter(t, '');
  await page.route('**/matchmake/**', (route) =>
    route.continue({ postData: JSON.stringify({ ...route.request().postDataJSON(), rulesVersion: 0 }) }),
  );
  await button(page, 'Play online').click();
  await button(page, 'Join a room').click();
  await page.getByLabel('Room’s name').fill('ford');
  await page.keyboard.press('Enter');
  await page.getByText('Reload the page to update').waitFor();
  await button(page, 'Reload').waitFor();
  assert.deepEqual(await codes(page), ['update-needed']);
});

test('`match` alone opens defense, a room of another game is not called offline, and misfits are warned of', async (t) => {
  const duke = await joinAs((await server()).url, { room: 'taken' });
  t.after(() => duke.leave());
  const { page } = await enter(t, 'room="taken" match="duel"');
  await page.getByText('is playing another game').waitFor();
  assert.deepEqual([await page.evaluate(() => tag.mode), await codes(page)], ['defense', ['other-game']]);
  assert.equal(await page.getByText('Offline').count(), 0);
  await page.close();

  const { page: solo } = await enter(t, 'mode="dukedom" room="taken" match="duel"');
  await solo.evaluate(() => tag.ready);
  assert.deepEqual(
    (await heard(solo, 'error')).map(({ code, message }) => `${code} ${message.split('=')[0]}`),
    ['bad-attribute match', 'bad-attribute room'],
  );
  await solo.close();

  const { page: title } = await enter(t, 'match="duel"');
  await button(title, 'Play online').click();
  await title.getByRole('button', { name: 'Duel', pressed: true }).waitFor();
});

test('a game that a restarted server has lost is said to be lost, and no other begins in its place', async (t) => {
  const doomed = await startServer();
  t.after(doomed.kill);
  const line = await relay(t, doomed.port);
  const { page } = await enter(t, 'room="lost" autostart', { through: line.url });
  await joinAs(doomed.url, { room: 'lost', autostart: true });
  await begun(page);
  const waiting = await joinAs((await server()).url, { room: 'lost', autostart: true });
  t.after(() => waiting.leave());
  line.port = (await server()).port;
  await doomed.kill();
  await page.getByText('That game is gone').waitFor();
  assert.deepEqual([await codes(page), waiting.heard.game], [['room-lost'], []]);
  await button(page, 'New game online').click();
  await waiting.until(() => waiting.game);
});

test('a tag that is moved keeps its line; one that is removed, or given other work, closes it', async (t) => {
  const { page, errors } = await enter(t, 'room="first"', { init: listSockets });
  const lines = (open, all) =>
    until(
      page,
      (wanted) =>
        `${[window.sockets.filter(({ readyState }) => readyState < 2).length, window.sockets.length]}` ===
        wanted,
      `${[open, all]}`,
    );
  await linkIs(page, 'connected');
  await page.evaluate(() => document.body.append((window.kept = tag)));
  await button(page, 'I am ready').click();
  await page.locator('.roll .mark').waitFor();
  await lines(1, 1);

  await page.evaluate(() => (tag.room = 'second'));
  await page.getByText('Room second').waitFor();
  await lines(1, 2);
  await page.evaluate(() => tag.remove());
  await lines(0, 2);
  await page.evaluate(() => document.body.append(window.kept));
  await lines(1, 3);
  await page.evaluate(() => (tag.mode = 'quest'));
  await button(page, 'Play').waitFor();
  await lines(0, 3);
  await page.evaluate(() => (tag.mode = 'conquest'));
  await linkIs(page, 'connected');
  await page.evaluate(() => tag.newGame());
  await lines(0, 4);
  await page.evaluate(() => (tag.room = 'third'));
  await linkIs(page, 'connected');
  await page.evaluate(() => (tag.server = null));
  await button(page, 'Play').waitFor();
  await lines(0, 5);
  assert.equal(await button(page, 'Play online').count(), 0);
  assert.deepEqual(errors, []);
});
