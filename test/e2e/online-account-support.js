import { after } from 'node:test';
import { itemName } from '../../src/runtime/storage-key.ts';
import { startServer } from '../server/support.js';
import { SMALLEST } from './axe.js';
import { reload } from './saves-support.js';
import { useBrowser } from './support.js';
import { button, embed, whenReady } from './tag.js';

/** One browser and one real server for a test file. Each `device` is a profile of its own. */
export function useDevices() {
  const { openServed } = useBrowser();
  let starting;
  const server = () => (starting ??= startServer());
  after(async () => (await starting)?.stop());

  async function device(t, attributes = '', { url, ...options } = {}) {
    const fill = 'style="position: fixed; inset: 0; height: 100%"';
    const tag = embed(`server="${url ?? (await server()).url}" ${attributes} ${fill}`);
    const opening = openServed(`<main><h1>Game</h1>${tag}</main>`, { viewport: SMALLEST, ...options });
    const visit = await whenReady(opening);
    visit.page.setDefaultTimeout(60_000);
    t.after(() => visit.context.close());
    return visit;
  }
  return { server, device };
}

export const shown = (page, text) => page.getByText(text).first().waitFor();

export async function openTab(page, tab) {
  if (!(await page.locator('dukes-hall').count())) await button(page, 'Play online').click();
  await page.getByRole('tab', { name: tab }).click();
}

export const closeOnlineScreen = (page) => page.locator('dukes-hall .heading button').click();

/** Makes the device's guest, if need be, and reads its recovery code. */
export async function codeOf(page) {
  await openTab(page, 'Account');
  await button(page, 'Show my code').click();
  return page.locator('dukes-recovery .code').textContent();
}

export async function enterCode(page, code) {
  await openTab(page, 'Account');
  const field = page.getByRole('textbox', { name: 'Recovery code' });
  if (!(await field.count())) await button(page, 'Enter a code').click();
  await field.fill(code);
  await field.press('Enter');
}

/** Makes the second device the first one's guest, and leaves both at the title screen. */
export async function pair(first, second) {
  await enterCode(second, await codeOf(first));
  await shown(second, 'Welcome back.');
  await Promise.all([first, second].map(closeOnlineScreen));
}

/** From the title screen, or from a game. */
export async function serverSaves(page) {
  if (await page.evaluate(() => !!tag.snapshot)) {
    await button(page, 'Menu').click();
    await button(page, 'Saved games').click();
  } else await button(page, 'Load').click();
  await button(page, 'On the server').click();
}

/** Leaves progress where a finished battle would, and comes back to the page. */
export async function storeProgress(page, fields) {
  const progress = { won: 0, quests: [], tech: [], heroes: {}, best: 0, ...fields };
  const text = JSON.stringify({ format: 'dukes-of-the-realm-campaign', version: 1, progress });
  const item = [`${itemName('/#tag', 'defense-campaign')}1`, JSON.stringify({ text })];
  await page.evaluate(([name, value]) => localStorage.setItem(name, value), item);
  await reload(page);
}

/** What the browser holds of its guest. */
export const guestIn = (page) =>
  page.evaluate(() => {
    const name = Object.keys(localStorage).find((item) => item.startsWith('dukes-online:["guest"'));
    return name ? JSON.parse(localStorage[name]).present : null;
  });

/** Asks the server as the page's guest. */
export async function requestAs(page, { http }, path, body) {
  const headers = {
    authorization: `Bearer ${(await guestIn(page)).token}`,
    'content-type': 'application/json',
  };
  const method = body ? 'POST' : 'GET';
  return (await fetch(http + path, { method, headers, body: JSON.stringify(body) })).json();
}

export async function saveAs(page, name) {
  await page.locator('dukes-server-saves input').fill(name);
  await page.locator('dukes-server-saves form button').click();
}

export const playBriefly = (page, seed) =>
  page.evaluate(async (given) => (await tag.newGame({ seed: given }), tag.pause(), tag.step(30)), seed);

/** Calls wave after wave on a castle that builds nothing. */
export const loseEndless = (page) =>
  page.evaluate(async () => {
    tag.pause();
    while (tag.snapshot.status !== 'over') {
      await tag.dispatch({ type: 'startWave' });
      tag.step(500);
    }
  });
