import assert from 'node:assert/strict';
import { test } from 'node:test';
import { THREE_CASTLES } from '../support/scenarios.js';
import { useBrowser } from './support.js';
import { button, embed, snapshot, whenReady } from './tag.js';

const { openFile } = useBrowser();

test('a small game is won from file:// with clicks and keys, and its story is charted', async () => {
  const { page, errors } = await whenReady(openFile(embed('storage-key="none" turn-duration="20"')));
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.evaluate(async (scenario) => {
    await tag.newGame(scenario);
    tag.pause();
  }, THREE_CASTLES);

  await button(page, /^Train: Knight/).click();
  await button(page, 'Send').click();
  await button(page, 'New attack').click();
  await button(page, /^Brissac/).click();
  await button(page, 'All').click();
  await button(page, 'Confirm').click();
  await page.locator('dukes-castle-panel').waitFor();
  await press('Space');
  await button(page, /^Train: Knight \(1 in the castle\)/).waitFor();

  await press('Enter', 'Enter', 'ArrowRight', 'ArrowRight', 'Enter', '2', 'Enter');
  await page.getByText(/united the realm in \d+ turns/).waitFor();
  const { outcome, castles } = await snapshot(page);
  assert.equal(outcome, 'won');
  assert.deepEqual(
    castles.map(({ owner }) => owner),
    [0, 0, 0],
  );
  assert.equal(await page.locator('.chronicle .castles > svg > polygon').count(), 2);
  assert.ok((await page.locator('.chronicle').boundingBox()).height <= 310);
  assert.deepEqual(errors, []);
});
