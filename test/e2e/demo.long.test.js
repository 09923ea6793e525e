import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createDemoServer } from '../../src/cli/demo-server.ts';
import { listen } from '../../src/cli/serve.ts';
import { copyDemo } from './demo-support.js';
import { ROOT, useBrowser } from './support.js';
import { button, whenReady } from './tag.js';

const { open, openFile, openServed } = useBrowser();
const { root, fileUrl } = await copyDemo();

const demoFile = (name) => readFileSync(join(ROOT, 'demo', name), 'utf8');
const snippet = (page) => page.locator('#snippet').textContent();
const describe = (tag) => ({
  name: tag.snapshot.dukes[0].name,
  dukes: tag.snapshot.dukes.length,
  theme: tag.theme,
  accent: getComputedStyle(tag).getPropertyValue('--dukes-accent'),
});

test('the snippet, pasted into a page, gives the game in the preview, whatever was typed', async () => {
  const { page, errors } = await whenReady(open(fileUrl));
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

test('the demo page seats the example bot, which takes a castle', async () => {
  const names = ['bot.js', 'bot-page.js', 'page.css', 'favicon.svg'];
  const files = Object.fromEntries(names.map((name) => [`/${name}`, demoFile(name)]));
  const html = demoFile('bot.html').replace(' spectate', ' spectate seed="bots"');
  const { page, errors } = await whenReady(openServed(html, { files }));
  await page.waitForFunction(() => document.getElementById('game').snapshot);
  const held = await page.locator('#game').evaluate((game) => {
    const ours = () => game.snapshot.castles.filter(({ owner }) => owner === 0);
    for (let tries = 0; tries < 100 && ours().length === 1; tries++) game.step(20);
    return ours().map(({ train }) => train);
  });
  assert.ok(held.length > 1 && held.includes('spearman'));
  assert.deepEqual(errors, []);
});
