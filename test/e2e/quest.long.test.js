import assert from 'node:assert/strict';
import { test } from 'node:test';
import { continued, exported, playAndFile, reload } from './saves-support.js';
import { useBrowser } from './support.js';
import { button, embed, snapshot, whenReady } from './tag.js';

const { openServed } = useBrowser();

test('a fight is guided, hinted, and continued after a reload', async () => {
  const { page, errors } = await whenReady(openServed(embed('mode="quest" seed="a" hero="Wizard"')));
  await button(page, 'Play').click();
  await page.getByText('Each kind of monster').waitFor();
  await button(page, 'Fight').click();
  await button(page, 'Hint').click();
  await page.locator('.advice', { hasText: 'Your best move' }).getByText('Do it').click();
  const { hero, round } = await snapshot(page);
  assert.deepEqual([hero.kind, round], ['wizard', 1]);
  await playAndFile(page, 0);
  const before = await exported(page);
  await reload(page);
  assert.equal(await continued(page), before);
  assert.deepEqual(errors, []);
  await page.close();
});
