import assert from 'node:assert/strict';
import { test } from 'node:test';
import { violations } from './axe.js';
import { fileOf } from './chunks.js';
import {
  closeOnlineScreen,
  codeOf,
  enterCode,
  guestIn,
  loseEndless,
  openTab,
  playBriefly,
  requestAs,
  saveAs,
  serverSaves,
  shown,
  storeProgress,
  useDevices,
} from './online-account-support.js';
import { reload } from './saves-support.js';
import { button } from './tag.js';

const { server, device } = useDevices();

const savesOf = async (page) => (await requestAs(page, await server(), '/saves')).saves;

async function missionsOnServer(page) {
  const [{ id }] = await savesOf(page);
  return JSON.parse((await requestAs(page, await server(), `/saves/${id}`)).text).progress.won;
}

/** A device that shows conquest, with so many missions won and then a guest. */
async function campaigner(t, won) {
  const { page } = await device(t);
  await storeProgress(page, { won });
  const code = await codeOf(page);
  await shown(page, 'Kept on the server, and up to date.');
  return { page, code };
}

test('each guest keeps their own campaign, which is sent from any game, and is mixed only at the player’s word', async (t) => {
  const [friend, { page }] = [await campaigner(t, 2), await campaigner(t, 5)];
  await enterCode(page, friend.code);
  await shown(page, 'Is it yours too?');
  await page.locator('section > p.copy', { hasText: '2 missions won' }).waitFor();
  assert.deepEqual(await violations(page), []);
  await button(page, /^Go back/).click();
  await page.locator('section > p.copy', { hasText: '5 missions won' }).waitFor();
  assert.deepEqual([await missionsOnServer(page), await missionsOnServer(friend.page)], [5, 2]);

  await button(page, /^Go back/).click();
  await button(page, 'Add it to mine').click();
  await page.locator('section > p.copy', { hasText: '5 missions won' }).waitFor();
  await shown(page, 'Kept on the server, and up to date.');
  assert.equal(await missionsOnServer(friend.page), 5);
});

test('a save whose answer is lost is sent again by Try again, and leaves one copy', async (t) => {
  const { page, requests } = await device(t);
  await codeOf(page);
  await closeOnlineScreen(page);
  await playBriefly(page, 'lost');
  await serverSaves(page);
  await shown(page, 'Nothing of this game is saved');
  // Without long timeouts, the outbox cannot get in before the player.
  await page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (task, delay, ...rest) => (delay >= 5000 ? 0 : setTimeout(task, delay, ...rest));
  });
  await page.route('**/saves', (route) => route.fetch().then(() => route.abort()));
  await saveAs(page, 'Ford');
  await shown(page, 'Not saved on the server. The server cannot be reached.');
  assert.deepEqual(await violations(page), []);
  await page.unroute('**/saves');
  await button(page, 'Try again').click();
  await page.locator('dukes-outbox li').waitFor({ state: 'detached' });
  assert.deepEqual(
    (await savesOf(page)).map(({ slot }) => slot),
    ['Ford'],
  );
  assert.ok(!requests.some((url) => url.endsWith(fileOf('src/games/defense/index.ts'))));
});

test('unsent scores outlast the next game and a reload, and can be discarded; erasing the account is final', async (t) => {
  const { page, errors } = await device(t);
  await page.route('**/scores', (route) => route.abort());
  await openTab(page, 'Leaderboards');
  for (const start of [button(page, 'Play ranked endless'), page.locator('dukes-ending .primary')]) {
    await start.click();
    await page.waitForFunction(() => tag.snapshot && tag.snapshot.status !== 'over');
    await loseEndless(page);
    await shown(page, 'Not ranked yet. The server cannot be reached.');
  }
  await reload(page);
  await openTab(page, 'Leaderboards');
  await page
    .locator('dukes-outbox li', { hasText: /Endless · \d+ waves?/ })
    .nth(1)
    .waitFor();
  await button(page, 'Discard').first().click();
  await button(page, 'Discard for good?').click();
  await page.locator('dukes-outbox li').nth(1).waitFor({ state: 'detached' });
  await page.unroute('**/scores');
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await page.locator('.boards').getByRole('button', { name: 'Endless' }).click();
  await page.locator('li.you').waitFor();

  const { token } = await guestIn(page);
  await openTab(page, 'Account');
  await button(page, 'Erase my account').click();
  assert.deepEqual(await violations(page), []);
  await button(page, 'Erase for good').click();
  await shown(page, 'Your account is erased.');
  const answer = await fetch(`${(await server()).http}/me`, {
    headers: { authorization: `Bearer ${token}` },
  });
  assert.equal(answer.status, 401);
  await reload(page);
  await openTab(page, 'Account');
  assert.equal(await guestIn(page), null);
  assert.deepEqual(
    errors.filter((error) => !String(error).includes('ERR_FAILED')),
    [],
  );
});
