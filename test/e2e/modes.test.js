import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from './support.js';
import { button, embed, whenReady } from './tag.js';

const { openServed } = useBrowser();
const offered = (page) => page.locator('dukes-title .modes button').allTextContents();

test('choosing a game keeps the others on offer, and a later visit opens on it', async () => {
  const { page } = await whenReady(openServed(embed()));
  const all = await offered(page);
  await button(page, 'Dukedom').click();
  await page.locator('dukes-estate').waitFor();
  assert.deepEqual(await offered(page), all);
  await page.reload();
  assert.equal(await page.evaluate(() => tag.ready.then(() => tag.mode)), 'dukedom');
  assert.deepEqual(await offered(page), all);
  await button(page, 'Load').waitFor();
});

test('`mode` alone offers no other game, and `modes` alone opens on its first', async () => {
  const fixed = await whenReady(openServed(embed('mode="dukedom"')));
  assert.deepEqual(await offered(fixed.page), []);
  const { page } = await whenReady(openServed(embed('modes="dukedom, conquest"')));
  assert.deepEqual(await offered(page), ['Dukedom', 'Conquest']);
  assert.equal(await page.evaluate(() => tag.mode), 'dukedom');
});
