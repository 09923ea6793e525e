import assert from 'node:assert/strict';
import { test } from 'node:test';
import { continued, exported, playAndFile, reload } from './saves-support.js';
import { useBrowser } from './support.js';
import { button, embed, snapshot, whenReady } from './tag.js';

const { openServed } = useBrowser();

test('a reign is guided, hinted, and continued after a reload', async () => {
  const { page, errors } = await whenReady(openServed(embed('mode="dukedom" seed="a"')));
  await button(page, 'Play').click();
  await page.getByText('Each peasant eats 13').waitFor();
  await button(page, 'Hint').click();
  await button(page, 'Do it').click();
  assert.notEqual((await snapshot(page)).lastYield, null);
  await playAndFile(page, 0);
  const before = await exported(page);
  await reload(page);
  assert.equal(await continued(page), before);
  assert.deepEqual(errors, []);
  await page.close();
});
