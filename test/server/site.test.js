import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { readOptions } from '../../src/server/flags.ts';
import { openSite } from '../../src/server/site/index.ts';
import { isStale } from '../../src/server/site/widget.mjs';

const MAIN = 'dukes-of-the-realm.all.js';
const PART = 'dukes-guide-0123abcd.js';

/** Each file holds its own path. */
function folderWith(t, paths) {
  const folder = mkdtempSync(join(tmpdir(), 'dukes-site-'));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const path of paths) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), path);
  }
  return folder;
}

async function serveSite(t, ...flags) {
  const widget = folderWith(t, [MAIN, PART, `${PART}.map`, 'cli.js']);
  const site = await openSite(readOptions(flags, '.'), widget);
  const server = createServer(site.handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => server.close().closeAllConnections());
  const get = (path, headers) => fetch(`http://127.0.0.1:${server.address().port}${path}`, { headers });
  return { site, get };
}

test('the page names its files relatively, and each comes with its type', async (t) => {
  const { get } = await serveSite(t);
  const page = await get('/?dukes-room=friday');
  assert.equal(page.headers.get('content-type'), 'text/html; charset=utf-8');
  const types = {};
  for (const [, name] of (await page.text()).matchAll(/(?:src|href)="(.*?)"/g))
    types[name] = (await get(`/${name}`)).headers.get('content-type').split(';')[0];
  assert.deepEqual(types, {
    'icon.svg': 'image/svg+xml',
    'page.css': 'text/css',
    'page.js': 'text/javascript',
    [MAIN]: 'text/javascript',
  });
});

test('the page may open a socket elsewhere only if rooms can be elsewhere', async (t) => {
  const policy = async (...flags) =>
    (await (await serveSite(t, ...flags)).get('/')).headers.get('content-security-policy');
  assert.match(await policy(), /^default-src 'self'; object-src 'none'.*require-trusted-types-for/);
  assert.doesNotMatch(await policy(), /connect-src|unsafe/);
  assert.match(await policy('--redis', 'redis://cache'), /connect-src 'self' ws: wss:/);
});

test('a hashed part is cached for good, and any other file is asked for again by its tag', async (t) => {
  const { get } = await serveSite(t);
  const [main, part] = [(await get(`/${MAIN}`)).headers, (await get(`/${PART}`)).headers];
  assert.match(part.get('cache-control'), /immutable/);
  assert.equal(main.get('cache-control'), 'no-cache');
  assert.equal((await get(`/${MAIN}`, { 'if-none-match': main.get('etag') })).status, 304);
  assert.equal((await get(`/${MAIN}`, { 'if-none-match': part.get('etag') })).status, 200);
});

test('a file is compressed only for a client that accepts it', async (t) => {
  const { get } = await serveSite(t);
  const encodings = { 'br, gzip': 'gzip', 'gzip;q=0.5': 'gzip', 'gzip;q=0, br': null, identity: null };
  for (const [accepted, encoding] of Object.entries(encodings)) {
    const answer = await get(`/${PART}`, { 'accept-encoding': accepted });
    assert.deepEqual([answer.headers.get('content-encoding'), await answer.text()], [encoding, PART]);
  }
});

test('nothing but the page and the scripts is served', async (t) => {
  const { site } = await serveSite(t);
  const paths = ['/', '/health', '/cli.js', `/${PART}.map`, '/../index.ts', '/%2e%2e/index.ts', '/%', '//'];
  assert.deepEqual(
    paths.filter((url) => site.serves({ method: 'GET', url })),
    ['/'],
  );
  assert.equal(site.serves({ method: 'POST', url: '/' }), false);
});

test('a checkout builds the widget again when one of its sources has changed, and only then', (t) => {
  const sources = ['src/app/tag.ts', 'locales/en/shell.json', 'demo/stories/a.json', 'package-lock.json'];
  const root = folderWith(t, [...sources, 'src/server/main.ts', 'dist/dukes-of-the-realm.lazy.js']);
  const touch = (path, seconds) => utimesSync(join(root, path), 0, Date.now() / 1000 + seconds);
  const stale = () => isStale(root, join(root, 'dist'));
  touch('dist/dukes-of-the-realm.lazy.js', 100);
  touch('src/server/main.ts', 200);
  assert.equal(stale(), false);
  for (const source of sources) {
    touch(source, 200);
    assert.equal(stale(), true, source);
    touch(source, 0);
  }
  assert.equal(isStale(root, join(root, 'never-built')), true);
});
