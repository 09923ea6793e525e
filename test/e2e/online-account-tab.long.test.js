import assert from 'node:assert/strict';
import { test } from 'node:test';
import { violations } from './axe.js';
import {
  closeOnlineScreen,
  codeOf,
  enterCode,
  openTab,
  pair,
  requestAs,
  shown,
  storeProgress,
  useDevices,
} from './online-account-support.js';
import { reload } from './saves-support.js';
import { button } from './tag.js';

const { server, device } = useDevices();

/** Whether a press near its lower edge would reach it. */
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { left, width, bottom } = element.getBoundingClientRect();
    return element.getRootNode().elementFromPoint(left + width / 2, bottom - 2) === element;
  });

test('the question about a campaign comes into view, and a former guest can be forgotten', async (t) => {
  const [friend, { page }] = [
    await device(t),
    await device(t, '', { viewport: { width: 360, height: 740 } }),
  ];
  await storeProgress(page, { won: 2 });
  await codeOf(page);
  await shown(page, 'Kept on the server, and up to date.');
  await enterCode(page, await codeOf(friend.page));
  await shown(page, 'Is it yours too?');
  await shown(page, 'Kept on the server, and up to date.');
  assert.ok(await isInView(button(page, 'Keep them apart')));
  await button(page, 'Keep them apart').click();
  await button(page, /^Go back/).click();
  await shown(page, '2 missions won');
  await button(page, /^Forget “/).click();
  await shown(page, 'Only its recovery code');
  assert.deepEqual(await violations(page), []);
  await button(page, /^Forget$/).click();
  await shown(page, 'This device has forgotten that guest.');
  assert.equal(await button(page, /^Go back/).count(), 0);
});

test('a name from Settings stays the player’s to change, and word of a lost server goes when it is back', async (t) => {
  const { page } = await device(t);
  await codeOf(page);
  await closeOnlineScreen(page);
  await button(page, 'Settings').click();
  const field = page.getByRole('textbox', { name: 'Your name' });
  const renamed = page.waitForResponse((response) => response.request().method() === 'PUT');
  await field.fill('Aude');
  await renamed;
  await reload(page);

  await page.route(/\/(me|saves)$/, (route) => route.abort());
  await openTab(page, 'Account');
  const faults = page.getByText('The server cannot be reached.');
  await faults.nth(1).waitFor();
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await shown(page, 'None yet.');
  await faults.first().waitFor({ state: 'detached' });

  await openTab(page, 'Play');
  assert.deepEqual([await field.inputValue(), await field.isEditable()], ['Aude', true]);
  await openTab(page, 'Account');
  await field.fill('Bert');
  await button(page, 'Set name').click();
  await shown(page, 'The name is yours.');
  await reload(page);
  await openTab(page, 'Account');
  assert.deepEqual(
    [await field.inputValue(), (await requestAs(page, await server(), '/me')).name],
    ['Bert', 'Bert'],
  );
});

test('the online menu shows a name that was changed on another device', async (t) => {
  const [{ page: first }, { page: second }] = [await device(t), await device(t)];
  await pair(first, second);
  await openTab(second, 'Account');
  async function rename(name) {
    await second.getByRole('textbox', { name: 'Your name' }).fill(name);
    const renamed = second.waitForResponse((response) => response.request().method() === 'PUT');
    await button(second, 'Set name').click();
    await renamed;
  }
  async function menuShows(name) {
    const field = await first.locator('dukes-gate .name input').elementHandle();
    await first.waitForFunction(([input, value]) => input.value === value, [field, name]);
  }
  await rename('Aldo');
  await button(first, 'Play online').click();
  await menuShows('Aldo');
  await openTab(first, 'Leaderboards');
  await first.locator('dukes-leaderboard').waitFor();
  await rename('Aldo the Bold');
  await openTab(first, 'Play');
  await menuShows('Aldo the Bold');
});

test('a recovered campaign shows on a device that has none, while conquest is chosen', async (t) => {
  const [{ page: first }, { page: second }] = [await device(t), await device(t)];
  await storeProgress(first, { won: 1 });
  const code = await codeOf(first);
  await shown(first, 'Kept on the server, and up to date.');
  await enterCode(second, code);
  await shown(second, '1 mission won');
  await shown(second, 'Kept on the server, and up to date.');
  assert.equal(await second.evaluate(() => tag.mode), 'conquest');
});
