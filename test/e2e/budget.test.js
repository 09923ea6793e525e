import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { ROOT, useBrowser } from './support.js';
import { embed, whenReady } from './tag.js';
import { weigh } from './weight.js';

/** Gzipped bytes, from an empty cache to a game of conquest whose clock runs. */
const BUDGET = 70_000;

const { openServed } = useBrowser();

const CASES = readdirSync(join(ROOT, 'locales')).flatMap((lang) =>
  ['original', 'siege'].map((rules) => `lang="${lang}" rules="${rules}"`),
);

for (const attributes of CASES) {
  test(`all that is downloaded up to a running game fits the budget, with ${attributes}`, async (t) => {
    const { page, requests } = await whenReady(openServed(embed(attributes)));
    // Saving starts once the game has run for a second; on a slow machine that would come before the count.
    await page.evaluate(() => ((now) => (Date.now = () => now))(Date.now()));
    await page.locator('dukes-title .primary').click();
    await page.locator('.guide').waitFor();
    await page.waitForFunction(() => tag.snapshot?.turn >= 1);
    const files = requests.filter((url) => url.includes('/dist/')).map((url) => basename(url));
    const bytes = weigh(files);
    t.diagnostic(`${(bytes / 1000).toFixed(1)} KB gzipped: ${files.join(', ')}`);
    assert.ok(files.includes('dukes-of-the-realm.js'));
    assert.ok(bytes <= BUDGET, `${bytes} bytes`);
  });
}
