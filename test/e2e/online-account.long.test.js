import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../src/engine.ts';
import { startServer } from '../server/support.js';
import { violations } from './axe.js';
import {
  requestAs,
  closeOnlineScreen,
  codeOf,
  enterCode,
  guestIn,
  openTab,
  loseEndless,
  playBriefly,
  saveAs,
  serverSaves,
  shown,
  useDevices,
} from './online-account-support.js';
import { exported, reload, secondTab } from './saves-support.js';
import { button } from './tag.js';

const { server, device } = useDevices();

async function rename(page, name) {
  await openTab(page, 'Account');
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await button(page, 'Set name').click();
  await shown(page, 'The name is yours.');
}

test('a guest is made on first need, once for two tabs, and a code brings it to another device', async (t) => {
  const [first, second] = [await device(t), await device(t)];
  const { http } = await server();
  const tab = await secondTab(first);
  for (const page of [first.page, tab]) await openTab(page, 'Account');
  assert.deepEqual(
    first.requests.filter((url) => url.startsWith(http)),
    [],
  );
  const codes = await Promise.all([first.page, tab].map(codeOf));
  assert.equal(codes[0], codes[1]);
  await tab.close();
  await rename(first.page, 'Aude');
  await button(first.page, 'New code').click();
  await button(first.page, 'Cancel the old one?').click();
  await shown(first.page, 'Here is your new code.');
  assert.deepEqual(await violations(first.page), []);

  const { page } = second;
  await rename(page, 'Bert');
  await enterCode(page, codes[0]);
  await shown(page, 'No guest has this code.');
  await shown(page, 'will leave “Bert” behind');
  await enterCode(page, (await first.page.locator('.code').textContent()).toLowerCase());
  await shown(page, 'Welcome back.');
  assert.equal(await page.getByRole('textbox', { name: 'Your name' }).inputValue(), 'Aude');
  await button(page, 'Go back to “Bert”').click();
  await button(page, 'Go back to “Aude”').waitFor();

  await closeOnlineScreen(page);
  await button(page, 'Daily game').click();
  await page.waitForFunction(() => tag.snapshot);
  assert.equal(await page.evaluate(() => tag.snapshot.dukes[0].name), 'Bert');

  const { token } = await guestIn(first.page);
  assert.ok(!JSON.stringify([first.requests, await first.page.evaluate(() => window.heard)]).includes(token));
  assert.deepEqual(first.errors, []);
});

test('a guest takes the site’s name, is not stored where nothing may be, and may be forgotten', async (t) => {
  const { page } = await device(t, 'player-name="Cleo"');
  await codeOf(page);
  assert.equal((await requestAs(page, await server(), '/me')).name, 'Cleo');
  const { token } = await guestIn(page);
  await page.evaluate((known) => {
    for (const [name, value] of Object.entries(localStorage))
      localStorage[name] = value.replace(known, 'x'.repeat(known.length));
  }, token);
  await reload(page);
  await openTab(page, 'Account');
  await shown(page, 'The server no longer knows “Cleo”');
  assert.equal(await guestIn(page), null);

  await page.evaluate(() => (localStorage.clear(), (tag.storageKey = 'none')));
  await openTab(page, 'Play');
  assert.ok(await codeOf(page));
  await shown(page, 'This page cannot remember you');
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
});

test('a refused score says why, and is not offered again', async (t) => {
  const game = createGame('conquest', { seed: 'daily-2020-01-01' });
  while (!game.over) {
    for (let order, left = 20; left-- && (order = game.suggest()) && game.dispatch(order).ok;);
    game.step();
  }
  assert.equal(game.snapshot().outcome, 'won');
  const { page } = await device(t);
  await page.evaluate((text) => tag.importGame(text), game.serialize());
  await button(page, 'Send score').click();
  await shown(page, 'Only the daily map of today or yesterday counts.');
  assert.equal(await page.locator('dukes-score button').count(), 0);
});

test('with the server stopped, each thing says so, and a score is sent once it is back', async (t) => {
  const stopped = await startServer();
  await stopped.stop();
  const { page } = await device(t, '', { url: stopped.url });
  await playBriefly(page, 'alone');
  const before = await exported(page);
  await serverSaves(page);
  await saveAs(page, 'Lost');
  await shown(page, 'Not saved on the server. The server cannot be reached.');
  assert.equal(await exported(page), before);

  await reload(page);
  await openTab(page, 'Leaderboards');
  await shown(page, 'The server cannot be reached.');
  await button(page, 'Play ranked endless').click();
  await shown(page, 'This game has a seed of its own');
  await page.waitForFunction(() => tag.snapshot);
  await loseEndless(page);
  await button(page, 'Send score').click();
  await shown(page, 'Not ranked yet. The server cannot be reached.');
  const back = await startServer('--port', stopped.port);
  t.after(back.stop);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await shown(page, 'Endless: rank 1');
});
