import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../src/engine.ts';
import { startServer } from '../server/support.js';
import { violations } from './axe.js';
import {
  askAs,
  codeOf,
  enterCode,
  guestIn,
  hall,
  pair,
  serverSaves,
  shown,
  useDevices,
} from './online-account-support.js';
import { exported, reload, secondTab } from './saves-support.js';
import { button } from './tag.js';

const HOSTILE = '<img src=x onerror=alert(1)>';

const { server, device } = useDevices();

async function rename(page, name) {
  await hall(page, 'Account');
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await button(page, 'Set name').click();
  await shown(page, 'The name is yours.');
}

async function keepAs(page, name) {
  await page.locator('dukes-server-saves input').fill(name);
  await page.locator('dukes-server-saves form button').click();
}

const play = (page, seed) =>
  page.evaluate(async (given) => (await tag.newGame({ seed: given }), tag.pause(), tag.step(30)), seed);

/** Calls wave after wave on a castle that builds nothing. */
const loseEndless = (page) =>
  page.evaluate(async () => {
    tag.pause();
    while (tag.snapshot.status !== 'over') {
      await tag.dispatch({ type: 'startWave' });
      tag.step(500);
    }
  });

test('a guest is made on first need, once for two tabs, and a code brings it to another device', async (t) => {
  const [first, second] = [await device(t), await device(t)];
  const { http } = await server();
  const tab = await secondTab(first);
  for (const page of [first.page, tab]) await hall(page, 'Account');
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

  const { token } = await guestIn(first.page);
  assert.ok(!JSON.stringify([first.requests, await first.page.evaluate(() => window.heard)]).includes(token));
  assert.deepEqual(first.errors, []);
});

test('a guest takes the site’s name, is not stored where nothing may be, and may be forgotten', async (t) => {
  const { page } = await device(t, 'player-name="Cleo"');
  await codeOf(page);
  assert.equal((await askAs(page, await server(), '/me')).name, 'Cleo');
  const { token } = await guestIn(page);
  await page.evaluate((known) => {
    for (const [name, value] of Object.entries(localStorage))
      localStorage[name] = value.replace(known, 'x'.repeat(known.length));
  }, token);
  await reload(page);
  await hall(page, 'Account');
  await shown(page, 'The server no longer knows your guest.');
  assert.equal(await guestIn(page), null);

  await page.evaluate(() => (localStorage.clear(), (tag.storageKey = 'none')));
  await hall(page, 'Play');
  assert.ok(await codeOf(page));
  await shown(page, 'This page cannot remember you');
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
});

test('a save is carried over, two of one name are both kept, and a damaged one harms nothing', async (t) => {
  const [{ page: first }, { page: second }] = [await device(t), await device(t)];
  await pair(first, second);
  await play(first, 'first');
  await serverSaves(first);
  await keepAs(first, HOSTILE);
  await shown(first, 'Saved on the server.');

  await serverSaves(second);
  await button(second, /^<img/).click();
  await second.waitForFunction(() => tag.snapshot);
  assert.equal(await exported(second), await exported(first));
  await second.evaluate(() => tag.step(5));
  await serverSaves(second);
  await second.locator('dukes-server-saves .entry').waitFor();
  await keepAs(second, HOSTILE);
  await shown(second, 'Saved on the server.');
  assert.equal(await second.locator('dukes-server-saves .entry').count(), 1);

  await askAs(first, await server(), '/saves', { mode: 'conquest', slot: 'Torn', text: '{"a', base: null });
  await keepAs(first, HOSTILE);
  await shown(first, 'both are kept');
  assert.deepEqual(await violations(first), []);
  const before = await exported(first);
  await button(first, /^Torn/).click();
  await first.locator('dukes-server-saves .fault').waitFor();
  assert.equal(await exported(first), before);
  await button(first, 'Delete Torn').click();
  await button(first, 'Delete?').click();
  await button(first, /^Torn/).waitFor({ state: 'detached' });
  await button(first, /Another copy/).click();
  await first.locator('dukes-saves').waitFor({ state: 'detached' });
  assert.equal(await exported(first), await exported(second));
});

test('a ranked game is offered, then sent unasked, and stands on the board under a name that stays text', async (t) => {
  const { page, errors } = await device(t, `player-name="${HOSTILE}"`);
  await hall(page, 'Leaderboards');
  await shown(page, 'No name stands here yet.');
  await button(page, 'Play ranked endless').click();
  await page.waitForFunction(() => tag.snapshot);
  await loseEndless(page);
  await button(page, 'Send score').waitFor();
  assert.equal(await guestIn(page), null);
  assert.deepEqual(await violations(page), []);
  await button(page, 'Send score').click();
  await shown(page, 'Endless: rank 1');

  await page.locator('dukes-ending .primary').click();
  await page.waitForFunction(() => tag.snapshot.status !== 'over');
  await loseEndless(page);
  await shown(page, 'Endless: rank 1');

  await reload(page);
  await hall(page, 'Leaderboards');
  await page.locator('.boards').getByRole('button', { name: 'Endless' }).click();
  assert.equal(await page.locator('li.you bdi').textContent(), HOSTILE);
  assert.equal(await page.locator('img').count(), 0);
  assert.deepEqual(await violations(page), []);
  assert.deepEqual(errors, []);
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

test('with the server stopped, each thing says so, and a score can be sent once it is back', async (t) => {
  const stopped = await startServer();
  await stopped.stop();
  const { page } = await device(t, '', { url: stopped.url });
  await play(page, 'alone');
  const before = await exported(page);
  await serverSaves(page);
  await keepAs(page, 'Lost');
  await shown(page, 'Not saved on the server. The server cannot be reached.');
  assert.equal(await exported(page), before);

  await reload(page);
  await hall(page, 'Leaderboards');
  await shown(page, 'The server cannot be reached.');
  await button(page, 'Play ranked endless').click();
  await page.waitForFunction(() => tag.snapshot);
  await loseEndless(page);
  await button(page, 'Send score').click();
  await shown(page, 'Not ranked. The server cannot be reached.');
  const back = await startServer('--port', stopped.port);
  t.after(back.stop);
  await button(page, 'Try again').click();
  await shown(page, 'Endless: rank 1');
});
