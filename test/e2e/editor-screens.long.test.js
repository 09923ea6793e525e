import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { fullScenario } from '../games/conquest/editor/support.js';
import { draftOf, editorPage, setValue } from './editor-support.js';
import { useBrowser } from './support.js';

const { openServed } = useBrowser();

/** What axe finds, and each part of the editor that is wider than its box. */
async function troubles(page) {
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  const overflowing = await page
    .locator('dukes-editor-screen :is(.bar, .tabs, .page, button)')
    .evaluateAll((all) =>
      all.filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent),
    );
  return [
    ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    ...overflowing,
  ];
}

for (const [lang, theme, width, height] of [
  ['en', 'light', 1280, 800],
  ['de', 'dark', 320, 480],
  ['fr', 'light', 320, 480],
  ['es', 'dark', 568, 300],
]) {
  test(`in ${lang}, ${theme} and ${width} px wide, every page fits and axe finds nothing`, async () => {
    const html = editorPage(`lang="${lang}" theme="${theme}" style="position: fixed; inset: 0"`);
    const { page, errors } = await openServed(html, { viewport: { width, height } });
    await page.evaluate(axe.source);
    await setValue(page, fullScenario());
    await draftOf(page);
    await page.locator('[data-castle="2"]').click();
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      assert.deepEqual(await troubles(page), [], await tab.textContent());
    }
    await page.locator('.bar button:not(.sign, .primary)').click();
    assert.deepEqual(await troubles(page), []);
    await setValue(page, { ...fullScenario(), gridWidth: 60 });
    await page.locator('.remarks .fault').waitFor();
    assert.deepEqual([await troubles(page), errors], [[], []]);
  });
}
