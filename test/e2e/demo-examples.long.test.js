import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import axe from 'axe-core';
import { createDemoServer } from '../../src/cli/demo-server.ts';
import { listen } from '../../src/cli/serve.ts';
import { copyDemo } from './demo-support.js';
import { useBrowser } from './support.js';
import { button, whenReady } from './tag.js';

const { open } = useBrowser();
const { root, fileUrl } = await copyDemo();
const server = createDemoServer(root);
const address = `${await listen(server, 0, 0)}demo/`;
after(() => server.close().closeAllConnections());

const demoFile = (name) => readFileSync(`demo/${name}`, 'utf8');
const squeezed = (text) => text.replace(/\s|\/(?=>)/g, '');

test('the composed page’s own panel steers the game, and its chart follows it', async () => {
  const { page, errors, warnings } = await whenReady(open(`${address}composed.html`));
  const war = page.locator('#war');
  await war.evaluate((tag) => {
    tag.pause();
    tag.selectedCastle = null;
    tag.step(20);
  });
  await page.locator('#castles button').click();
  const { name } = await war.evaluate((tag) => tag.snapshot.castles[0]);
  await page.locator('dukes-castle-panel').getByText(name).first().waitFor();
  await page.locator('#castles [aria-pressed=true]').waitFor();

  await button(page, 'Train a spearman in each').click();
  await page.getByText('Orders accepted: 1 of 1').waitFor();
  await war.evaluate((tag) => tag.step(10));
  await page.locator('#legend li').first().getByText(/: 1$/).waitFor();
  const heights = await page
    .locator('#chart polyline')
    .first()
    .evaluate((line) => [...line.points].map(({ y }) => y));
  assert.ok(heights.at(-1) < heights[0], `${heights}`);

  const [panel, attack] = ['dukes-castle-panel', 'dukes-attack-dialog'].map((element) =>
    page.locator(element),
  );
  await button(panel, /^Send/).click();
  await page.locator('[data-castle="1"]').click();
  await panel.waitFor({ state: 'hidden' });
  await button(attack, /^All/).click();
  await button(attack, /^Confirm/).click();
  await attack.waitFor({ state: 'hidden' });
  await page.waitForFunction(() => document.activeElement.localName.startsWith('dukes-'));
  assert.ok(await war.evaluate((tag) => tag.snapshot.armies.some(({ owner }) => owner === 0)));
  // A spearman on the march still counts.
  await war.evaluate((tag) => tag.step(2));
  assert.match(await page.locator('#legend li').first().textContent(), /: 1$/);
  assert.deepEqual([errors, warnings], [[], []]);
});

test('the branded page shows its own logo, link and names, without the controls that it hides', async () => {
  const { page, errors, warnings } = await whenReady(open(`${address}branded.html`));
  const arcade = page.locator('#arcade');
  await arcade.getByRole('heading', { name: 'Grid Lords' }).waitFor();
  await button(page, 'Play').click();
  await arcade.getByRole('link', { name: 'Source' }).waitFor();
  const { dukes, castles } = await arcade.evaluate((tag) => tag.snapshot);
  assert.deepEqual([dukes[1].name, castles[0].name, castles.length], ['Glitch', 'Mainframe', 8]);
  assert.deepEqual([await button(page, 'Save').count(), errors, warnings], [0, [], []]);
});

for (const [name, files] of Object.entries({
  'composed.html': ['composed.js', 'composed.css'],
  'branded.html': ['branded.css', 'themes/neon.css'],
})) {
  test(`${name} shows its real source, and from disk its markup`, async () => {
    const [, markup] = /<main>([^]*)<\/main>/.exec(demoFile(name));
    const { page } = await whenReady(open(address + name));
    await page.getByText('Follow the link above').first().waitFor({ state: 'detached' });
    const [shown, ...rest] = await page.locator('#source pre').allTextContents();
    assert.deepEqual([squeezed(shown), rest], [squeezed(markup), files.map(demoFile)]);

    const fromDisk = await whenReady(open(new URL(name, fileUrl).href));
    assert.deepEqual(
      [await fromDisk.page.locator('#source pre').first().textContent(), fromDisk.errors],
      [shown, []],
    );
  });

  for (const width of [1280, 320]) {
    test(`${name} fits ${width} px, and axe finds nothing`, async () => {
      const { page } = await whenReady(open(address + name, { viewport: { width, height: 720 } }));
      await page.getByRole('button', { name: /^(Menu|Play)$/ }).waitFor();
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        [],
      );
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    });
  }
}
