/* global tag */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { continued } from '../e2e/saves-support.js';
import { useBrowser } from '../e2e/support.js';
import { button, embed, heard, whenReady } from '../e2e/tag.js';
import { records, seed } from './profile.js';

const FROZEN = JSON.parse(readFileSync(new URL('storage-2.json', import.meta.url), 'utf8'));

const { openServed } = useBrowser();

test('records of version 2 open with their pause, pace, guide, plan and earlier copy', async () => {
  const { page } = await openServed('');
  await seed(page, FROZEN);
  await page.setContent(embed());
  await whenReady({ page });
  assert.equal(await continued(page), records(FROZEN, '/#tag', 'conquest', 'auto')[0].text);
  await page.locator('.guide b', { hasText: '2/' }).waitFor();
  const settings = await page.evaluate(() => [tag.paused, tag.turnDuration, tag.preset, tag.playerName]);
  assert.deepEqual(settings, [true, 900, 'skirmish', 'Ada']);

  await page.evaluate(() => (tag.mode = 'dukedom'));
  await button(page, 'Continue').click();
  assert.equal(await page.locator('[name=buy]').inputValue(), '17');
  await button(page, 'Load').click();
  await button(page, /^Quick save \(earlier copy\)/).waitFor();
  assert.deepEqual(await heard(page, 'error'), []);
});
