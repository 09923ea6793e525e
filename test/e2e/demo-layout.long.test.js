import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { copyDemo } from './demo-support.js';
import { useBrowser } from './support.js';
import { button, whenReady } from './tag.js';

const { open } = useBrowser();
const { fileUrl } = await copyDemo();

for (const [width, colorScheme, themes] of [
  [1280, 'light', ['Winter', 'Greenwood']],
  [320, 'dark', ['Midnight']],
]) {
  test(`${width} px wide and ${colorScheme}, the page fits and axe finds nothing`, async () => {
    const { page } = await whenReady(open(fileUrl, { viewport: { width, height: 720 }, colorScheme }));
    await page.evaluate(axe.source);
    for (const theme of themes) {
      await button(page, theme).click();
      await page.waitForFunction(() => document.querySelector('#preview > *')?.snapshot);
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${theme}, ${id}: ${nodes[0].html}`),
        [],
      );
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    await page.close();
  });
}
