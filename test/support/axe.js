// For element tests and whole-page tests alike.
import axe from 'axe-core';

/** Lists what all of axe-core's default rules find on the page as it stands, in both themes. */
export async function violations(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const lines = [];
  for (const theme of ['dark', 'light']) {
    await page.evaluate((wanted) => (document.querySelector('dukes-of-the-realm').theme = wanted), theme);
    await page.locator(`dukes-shell[theme="${theme}"]`).first().waitFor({ state: 'attached' });
    const found = await page.evaluate(async () => {
      const results = await window.axe.run({ resultTypes: ['violations'] });
      return results.violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    });
    lines.push(...found.map((line) => `${theme}, ${line}`));
  }
  return lines;
}
