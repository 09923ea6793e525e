import assert from 'node:assert/strict';
import { test } from 'node:test';
import { begin, REALM } from './conquest-support.js';
import { useBrowser } from './support.js';
import { button, embed, whenReady } from './tag.js';

const { openFile, openServed } = useBrowser();

test('with several castles selected, the level and its price are one castle’s', async () => {
  const castles = REALM.castles.with(0, { ...REALM.castles[0], level: 4 });
  castles[2] = { ...castles[2], owner: 0 };
  const { page, panel } = await begin(
    openFile,
    { ...REALM, castles },
    { viewport: { width: 360, height: 640 } },
  );
  const all = button(page, 'Select all your castles');
  await all.click();
  await panel.getByText('2 castles').waitFor();
  const level = panel.locator('[aria-keyshortcuts="0"]');
  assert.equal(await level.locator('b').textContent(), '2');
  assert.match(await level.locator('.gold').textContent(), /2,000/);

  await button(page, 'Hint').click();
  const [card, under] = [await page.locator('.advice').boundingBox(), await all.boundingBox()];
  assert.ok(card.y >= under.y + under.height, 'the hint covers the buttons');
});

test('siege has its own line and guide, and the daily game says that its rules are fixed', async () => {
  const { page, errors } = await whenReady(openServed(embed(''), { viewport: { width: 320, height: 480 } }));
  const height = async () => (await page.locator('dukes-title .card').boundingBox()).height;
  const before = await height();
  await button(page, 'Siege').click();
  await page.getByText('A longer war').waitFor();
  assert.ok((await height()) <= before);
  await button(page, 'Play').click();
  await page.locator('.guide', { hasText: 'Levels come first' }).waitFor();
  await page.locator('.tip', { hasText: 'Ignores walls' }).waitFor({ state: 'attached' });
  await page.evaluate(() => tag.dispatch({ type: 'dance' }));
  await page.getByRole('log').getByText('There is no such order.').waitFor();
  await page.reload();
  await button(page, 'Daily game').click();
  await page.getByRole('log').getByText('its rules are fixed').waitFor();
  assert.deepEqual(errors, []);
});
