import assert from 'node:assert/strict';
import { test } from 'node:test';
import { violations } from './axe.js';
import {
  requestAs,
  closeOnlineScreen,
  codeOf,
  storeProgress,
  openTab,
  pair,
  serverSaves,
  shown,
  useDevices,
} from './online-account-support.js';
import { reload } from './saves-support.js';
import { button } from './tag.js';

const { server, device } = useDevices();
const defender = async (t) => (await device(t, 'mode="defense"')).page;

/** Waits for the answer to a save that `act` leads the page to send. */
const uploading = (page, act) =>
  Promise.all([
    page.waitForResponse((answer) => answer.request().method() === 'POST' && answer.url().endsWith('/saves')),
    act(),
  ]);

async function onServer(page) {
  const { saves } = await requestAs(page, await server(), '/saves');
  const copies = await Promise.all(
    saves.map(async ({ id }) => requestAs(page, await server(), `/saves/${id}`)),
  );
  return copies.map(({ text }) => JSON.parse(text).progress);
}

async function choose(page, place) {
  const choice = page.locator('li.copy', { hasText: place }).getByRole('button');
  await choice.click();
  await choice.click();
  await shown(page, 'Kept on the server, and up to date.');
}

test('a campaign is carried over and merged, and a laurel spent in two ways is left to the player', async (t) => {
  const [first, second] = [await defender(t), await defender(t)];
  await storeProgress(first, { won: 1, heroes: { paladin: 90 } });
  await storeProgress(second, { best: 700 });
  await uploading(second, () => pair(first, second));
  await serverSaves(first);
  await shown(first, 'Kept on the server, and up to date.');
  await shown(first, 'Best: 700');
  assert.deepEqual(await onServer(first), [
    { won: 1, quests: [], tech: [], heroes: { paladin: 90 }, best: 700 },
  ]);

  await button(second, 'Play').click();
  await second.locator('.site.won').waitFor();
  await button(second, /^Technology/).click();
  await second.locator('[data-tech=drill]').click();
  await uploading(second, () => second.locator('[data-tech=drill].asking').press('Enter'));
  await storeProgress(first, { tech: ['masonry'] });
  await shown(first, 'Your campaign differs from the server’s');
  await button(first, 'Dismiss').click();
  await serverSaves(first);
  await first.locator('li.copy', { hasText: /This device[^]*Masonry/ }).waitFor();
  await first.locator('li.copy', { hasText: /On the server[^]*Drill/ }).waitFor();
  assert.deepEqual(await violations(first), []);
  await choose(first, 'This device');
  assert.deepEqual(
    (await onServer(first)).map(({ tech }) => tech),
    [['masonry']],
  );

  // The other device gives its own copy up only when its player says so.
  await reload(second);
  await button(second, 'Dismiss').click();
  await serverSaves(second);
  await choose(second, 'On the server');
  await second.locator('p.copy', { hasText: 'Masonry' }).waitFor();
});

test('neither beginning anew, a damaged copy nor a lost connection takes a campaign away', async (t) => {
  const page = await defender(t);
  await storeProgress(page, { won: 3 });
  await uploading(page, () => codeOf(page));
  await closeOnlineScreen(page);
  await button(page, 'Play').click();
  await button(page, 'Heroes').click();
  await button(page, 'Begin the campaign anew').click();
  await page.locator('dukes-campaign .page button').last().click();
  await shown(page, 'Your campaign differs from the server’s');
  assert.equal((await onServer(page))[0].won, 3);

  await requestAs(page, await server(), '/saves', {
    mode: 'campaign',
    slot: 'defense',
    text: '{"a',
    base: null,
  });
  await reload(page);
  await button(page, 'Dismiss').click();
  await serverSaves(page);
  await shown(page, 'This copy is damaged');
  await choose(page, '3 missions won');
  assert.deepEqual(
    (await onServer(page)).map(({ won }) => won),
    [3],
  );

  await page.route('**/saves', (route) => route.abort());
  await storeProgress(page, { won: 4 });
  await page.waitForFunction(() => window.heard.some(({ code }) => code === 'campaign-not-kept'));
  assert.equal(await button(page, 'Dismiss').count(), 0);
  await openTab(page, 'Account');
  await shown(page, 'Your campaign is safe on this device');
  await page.unroute('**/saves');
  await uploading(page, () => reload(page));
  assert.equal((await onServer(page))[0].won, 4);
});
