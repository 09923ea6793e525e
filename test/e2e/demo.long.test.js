import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createDemoServer } from '../../src/cli/demo-server.ts';
import { listen } from '../../src/cli/serve.ts';
import { copyDemo } from './demo-support.js';
import { DIST, ROOT, useBrowser } from './support.js';
import { button, whenReady } from './tag.js';

const { open, openServed } = useBrowser();
const { root, fileUrl } = await copyDemo();

const demoFile = (name) => readFileSync(join(ROOT, 'demo', name), 'utf8');
const snippet = (page) => page.locator('#snippet').textContent();
/** Pastes HTML into a page that has only the single file beside it. */
function paste(html) {
  const files = { '/dukes-of-the-realm.all.js': readFileSync(join(DIST, 'dukes-of-the-realm.all.js')) };
  return whenReady(openServed(html, { files, dist: '/nowhere' }));
}

async function served(t) {
  const server = createDemoServer(root);
  t.after(() => server.close().closeAllConnections());
  const permissions = ['clipboard-read', 'clipboard-write'];
  return whenReady(open(await listen(server, 0, 0), { permissions }));
}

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

  const pasted = await paste(await snippet(page));
  assert.deepEqual(await pasted.page.locator('dukes-of-the-realm').evaluate(describe), wanted);
  assert.deepEqual([...errors, ...pasted.errors, ...pasted.warnings], []);
  await Promise.all([page.close(), pasted.page.close()]);
});

test('the neon theme is offered from its stylesheet, even on file://', async () => {
  const { page, errors } = await whenReady(open(fileUrl));
  await button(page, 'Neon').click();
  assert.equal(await button(page, 'Neon').getAttribute('aria-pressed'), 'true');
  const declarations = (text) => new Set(text.match(/--dukes-[^;"]+/g));
  assert.deepEqual(declarations(await snippet(page)), declarations(String(demoFile('themes/neon.css'))));
  assert.deepEqual(errors, []);
  await page.close();
});

test('served, it copies the snippet, explains a bad number and leaves the game in play alone', async (t) => {
  const { page, errors } = await served(t);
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

test('the two lines that it copies are the README’s, and they play', async (t) => {
  const { page } = await served(t);
  await button(page, 'Copy the two lines').click();
  await page.getByText('Copied.').waitFor();
  const lines = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(lines, /```html\n([^`]*)\n```/.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'))[1]);
  const pasted = await paste(lines);
  await button(pasted.page, 'Play').click();
  await pasted.page.waitForFunction(() => document.querySelector('dukes-of-the-realm').snapshot?.turn);
  assert.deepEqual(pasted.errors, []);
});

test('each game has a link that shows it, and every link and picture of the page is served', async (t) => {
  const { page, errors } = await served(t);
  for (const name of ['Dukedom', 'Quest', 'Defense', 'Conquest']) {
    await page.getByRole('link', { name: `Try ${name}` }).click();
    await page.locator('#game').getByRole('button', { name, pressed: true }).waitFor();
  }
  const urls = await page
    .locator('a[href]:not([href^=http]), img')
    .evaluateAll((all) => all.map((one) => one.href ?? one.src));
  assert.ok(urls.some((url) => url.endsWith('docs/embedding.md')));
  for (const url of urls) assert.equal((await fetch(url)).status, 200, url);
  assert.deepEqual(errors, []);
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
