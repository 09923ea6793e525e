import assert from 'node:assert/strict';
import { test } from 'node:test';
import { joinAs, startServer } from '../server/support.js';
import { errorCodes, gameStarted, startProxy, useOnline } from './online-support.js';
import { button, heard } from './tag.js';

const { enter, server } = useOnline();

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
  assert.deepEqual(await errorCodes(page), ['update-needed']);
});

test('`match` alone opens defense, a room of another game is not called offline, and unusable attributes are warned of', async (t) => {
  const duke = await joinAs((await server()).url, { room: 'taken' });
  t.after(() => duke.leave());
  const { page } = await enter(t, 'room="taken" match="duel"');
  await page.getByText('is playing another game').waitFor();
  assert.deepEqual(
    [await page.evaluate(() => tag.mode), await errorCodes(page)],
    ['defense', ['other-game']],
  );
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
  const oldServer = await startServer();
  t.after(oldServer.kill);
  const proxy = await startProxy(t, oldServer.port);
  const { page } = await enter(t, 'room="lost" autostart', { through: proxy.url });
  await joinAs(oldServer.url, { room: 'lost', autostart: true });
  await gameStarted(page);
  const waiting = await joinAs((await server()).url, { room: 'lost', autostart: true });
  t.after(() => waiting.leave());
  proxy.port = (await server()).port;
  await oldServer.kill();
  await page.getByText('That game is gone').waitFor();
  assert.deepEqual([await errorCodes(page), waiting.heard.game], [['room-lost'], []]);
  await button(page, 'New game online').click();
  await waiting.until(() => waiting.game);
});
