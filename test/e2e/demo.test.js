import assert from 'node:assert/strict';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { createDemoServer } from '../../src/cli/demo-server.ts';
import { listen } from '../../src/cli/serve.ts';
import { DIST, ROOT, useBrowser } from './support.js';
import { button, whenReady } from './tag.js';

const { open, openFile } = useBrowser();
const root = await mkdtemp(join(tmpdir(), 'dukes-demo-'));
after(() => rm(root, { recursive: true }));
await cp(join(ROOT, 'demo'), join(root, 'demo'), { recursive: true });
await cp(DIST, join(root, 'dist'), { recursive: true });
const FILE = pathToFileURL(join(root, 'demo/index.html')).href;

const snippet = (page) => page.locator('#snippet').textContent();
const describe = (tag) => ({
  name: tag.snapshot.dukes[0].name,
  dukes: tag.snapshot.dukes.length,
  theme: tag.theme,
  accent: getComputedStyle(tag).getPropertyValue('--dukes-accent'),
});

test('the snippet, pasted into a page, gives the game in the preview, whatever was typed', async () => {
  const { page, errors } = await whenReady(open(FILE));
  const name = '"><b>Odo &amp; co';
  await button(page, 'Midnight').click();
  await page.getByLabel('Accent').fill('#008080');
  await page.getByLabel('Rival dukes').fill('2');
  await page.getByLabel('Player’s name').fill(name);
  await page.getByLabel('Start at once').check();
  await page.waitForFunction(() => document.querySelector('#preview > *')?.snapshot);
  const wanted = { name, dukes: 3, theme: 'dark', accent: '#008080' };
  assert.deepEqual(await page.locator('#preview > *').evaluate(describe), wanted);

  const pasted = await whenReady(openFile(await snippet(page)));
  assert.deepEqual(await pasted.page.locator('dukes-of-the-realm').evaluate(describe), wanted);
  assert.deepEqual([...errors, ...pasted.errors, ...pasted.warnings], []);
  await Promise.all([page.close(), pasted.page.close()]);
});

test('served, it copies the snippet, explains a bad number and leaves the game in play alone', async (t) => {
  const server = createDemoServer(root);
  t.after(() => server.close().closeAllConnections());
  const permissions = ['clipboard-read', 'clipboard-write'];
  const { page, errors } = await whenReady(open(await listen(server, 0, 0), { permissions }));
  const bare = await snippet(page);
  assert.match(bare, /<dukes-of-the-realm><\/dukes-of-the-realm>$/);
  assert.equal(await page.locator('script:not([src]), style').count(), 0);
  await button(page.locator('#game'), 'Play').click();
  await page.waitForFunction(() => document.getElementById('game').snapshot);

  await page.getByLabel('Rival dukes').fill('99');
  assert.match(await page.locator('#problem').textContent(), /^Rival dukes: .*15/);
  assert.equal(await snippet(page), bare);
  await button(page, 'Winter').click();
  await button(page, 'Copy').click();
  await page.getByText('Copied.').waitFor();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /theme="light"\s+style="--dukes-/);
  await button(page, 'Start afresh').click();
  assert.equal(await snippet(page), bare);
  assert.equal(await page.locator('#game').evaluate((tag) => tag.snapshot.dukes.length), 4);
  assert.deepEqual(errors, []);
  await page.close();
});

for (const [width, colorScheme, themes] of [
  [1280, 'light', ['Winter', 'Greenwood']],
  [320, 'dark', ['Midnight']],
]) {
  test(`${width} px wide and ${colorScheme}, the page fits and axe finds nothing`, async () => {
    const { page } = await whenReady(open(FILE, { viewport: { width, height: 720 }, colorScheme }));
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
