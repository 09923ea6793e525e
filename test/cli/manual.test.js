import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { after, test } from 'node:test';
import { createDemoServer } from '../../src/cli/demo-server.ts';
import { listen } from '../../src/cli/serve.ts';

const server = createDemoServer(process.cwd());
const address = await listen(server, 0, 0);
after(() => server.close().closeAllConnections());

test('a page of the manual is served as HTML, with its examples as text', async () => {
  const page = await fetch(`${address}docs/embedding.md`);
  assert.match(page.headers.get('content-type'), /^text\/html/);
  const html = await page.text();
  assert.match(html, /<title>Embedding.*<table>.*&lt;script src=/s);
  assert.doesNotMatch(html, /<script/);
});

test('every link and picture of the served manual leads to a file, and to a heading there', async () => {
  const pages = readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []));
  const links = new Set();
  for (const page of ['README.md', ...pages]) {
    const html = await (await fetch(address + page)).text();
    for (const [, link] of html.matchAll(/(?:href|src)="(?!\w+:)([^"]+)"/g))
      links.add(new URL(link, address + page).href);
  }
  assert.ok(links.size > pages.length);
  for (const link of links) {
    const response = await fetch(link);
    const [text, anchor] = [await response.text(), decodeURIComponent(new URL(link).hash.slice(1))];
    assert.ok(response.ok && (!anchor || text.includes(`id="${anchor}"`)), link);
  }
});

test('a language’s folder is a list of its files', async () => {
  const page = await fetch(`${address}locales/en`);
  const [, link] = /href="([^"]*shell\.json)"/.exec(await page.text());
  assert.equal((await (await fetch(new URL(link, page.url))).json())['title.play'], 'Play');
});
