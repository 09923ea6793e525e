import assert from 'node:assert/strict';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { rollup } from 'rollup';
import { classicBundle } from '../../src/tools/build/bundles.mjs';
import { ROOT, serve, useBrowser } from '../e2e/support.js';

const dist = await mkdtemp(join(tmpdir(), 'dukes-fixture-'));
after(() => rm(dist, { recursive: true }));
const FIXTURE = { input: `${ROOT}test/tools/fixture/src/index.ts`, dir: dist, tag: 'test-keep' };
// The fixture's parts are all tiny, and most of these tests need them apart.
const UNMERGED = { experimentalMinChunkSize: 0 };
const options = classicBundle(FIXTURE);
await (await rollup(options)).write({ ...options.output, ...UNMERGED });

const unminified = await rollup(classicBundle({ ...FIXTURE, minify: false }));

/** The names that the unminified fixture's scripts get with these output options. */
async function namesWith(changes) {
  const { output } = await unminified.generate({ ...options.output, ...changes });
  return output.filter(({ type }) => type === 'chunk').map(({ fileName }) => fileName);
}

const names = (await readdir(dist)).filter((name) => /^[^.]+\.js$/.test(name));
const chunk = (name) => names.find((file) => file.startsWith(`dukes-${name}-`));
const { openFile, openServed } = useBrowser();
const TAG = '<test-keep id="keep"></test-keep>';
const PAGE = `<script src="dist/test-keep.js"></script>${TAG}`;
const tower = (page, base) =>
  page.evaluate(
    (base) =>
      window.keep.tower(base).then(
        (m) => m.count,
        (e) => e.code,
      ),
    base,
  );

test('chunks are named by what they hold, and English needs none', () => {
  const plain = names.map((name) => name.replace(/-\w{8}\.js$/, ''));
  const chunks = ['fr-shell', 'gate', 'localforage', 'moat', 'tower', 'wall'].map((name) => `dukes-${name}`);
  assert.deepEqual(plain.sort(), [...chunks, 'test-keep.js']);
});

test('tiny parts are merged', async () => {
  assert.ok((await namesWith({})).length < names.length);
});

test('a part’s name follows its final contents, so minifying changes it and building again does not', async () => {
  const plainNames = await namesWith(UNMERGED);
  assert.deepEqual(await namesWith(UNMERGED), plainNames);
  assert.deepEqual(
    plainNames.filter((name) => names.includes(name)),
    ['test-keep.js'],
  );
});

test('from file://, parts load on demand and share one copy of what they import', async () => {
  const { page, errors, requests } = await openFile(PAGE, { dist });
  assert.equal(requests.length, 2);
  const counts = await page.evaluate(async () => {
    const parts = await Promise.all([window.keep.tower(), window.keep.gate(), window.keep.tower()]);
    return parts.map((part) => part.count);
  });
  assert.equal(counts[0], counts[2]);
  assert.equal(counts[0] + counts[1], 3);
  assert.equal(requests.length, 5);
  assert.deepEqual(errors, []);
});

test('the single file runs a part only when it is first imported, and only once', async () => {
  for (const order of [
    ['tower', 'gate', 'tower'],
    ['gate', 'tower', 'gate'],
  ]) {
    const { page, errors, requests } = await openFile(PAGE.replace('.js', '.all.js'), { dist });
    const counts = [];
    for (const part of order)
      counts.push(await page.evaluate(async (name) => (await window.keep[name]()).count, part));
    assert.deepEqual([counts, errors, requests.length], [[1, 2, 1], [], 2]);
  }
});

test('a language is chosen at run time, whatever the encoding of the page', async () => {
  const { page } = await openServed(`<!doctype html><meta charset="windows-1252">${PAGE}`, { dist });
  const hail = (lang) => page.evaluate(async (lang) => (await window.keep.words(lang)).default.hail, lang);
  assert.deepEqual([await hail('en'), await hail('fr')], ['Hail', 'Salut à vous']);
});

test('localforage stores, and leaves no global, no script and no call to a host’s AMD loader', async () => {
  const init = () => {
    window.define = Object.assign(() => console.error('define was called'), { amd: {} });
    window.before = Object.keys(window);
  };
  const { page, errors } = await openServed(PAGE, { dist, init });
  const found = await page.evaluate(async () => {
    const { default: storage } = await window.keep.storage();
    await storage.setItem('gold', 7);
    const gold = await storage.getItem('gold');
    // A part's script is removed at its `load` event, which comes in a later task than its code.
    const part = document.querySelector('script[src*=localforage]');
    if (part) await new Promise((loaded) => part.addEventListener('load', loaded));
    const added = Object.keys(window).filter((key) => !window.before.includes(key));
    return { gold, added, scripts: document.scripts.length };
  });
  assert.deepEqual(found, { gold: 7, added: ['before'], scripts: 1 });
  assert.deepEqual(errors, []);
});

test('the script may load twice, with a query, from another origin without CORS', async (t) => {
  const other = await serve({ dist });
  t.after(other.close);
  const script = `<script src="${other.url}dist/test-keep.js?v=a/b"></script>`;
  const { page, errors } = await openServed(script + script + TAG);
  assert.equal(await tower(page), 1);
  assert.deepEqual(errors, []);
});

test('parts load under a policy of nonces and Trusted Types', async () => {
  const policy =
    "script-src 'nonce-abc'; require-trusted-types-for 'script'; trusted-types dukes-of-the-realm";
  const html = PAGE.replace('<script', '<script nonce="abc"');
  const { page, errors } = await openServed(html, { dist, headers: { 'content-security-policy': policy } });
  assert.equal(await tower(page), 1);
  assert.deepEqual(errors, []);
});

test('run as a module, the script finds its parts beside it and passes on its nonce', async () => {
  const headers = { 'content-security-policy': "script-src 'nonce-abc'" };
  const html = PAGE.replace('<script', '<script type="module" nonce="abc"').replace('.js', '.js?v=1:2');
  const { page, errors } = await openServed(html, { dist, headers });
  assert.equal(await tower(page), 1);
  assert.deepEqual(errors, []);
});

test('a part that a page cache runs again does nothing', async () => {
  const { page, errors } = await openServed(`${PAGE}<script src="dist/${chunk('wall')}"></script>`, { dist });
  assert.equal(await tower(page), 1);
  assert.deepEqual(errors, []);
});

test('a moved and renamed script takes a part, and all it needs, from the base URL', async () => {
  const files = { '/js/all.js': await readFile(join(dist, 'test-keep.js')) };
  const { page } = await openServed(`<script src="js/all.js"></script>${TAG}`, { dist, files });
  assert.equal(await tower(page), 'download-failed');
  assert.equal(await tower(page, 'dist'), 1);
  assert.equal(await page.evaluate(async () => (await window.keep.gate('/dist/')).count), 2);
});

for (const [fault, answer] of [
  ['fails', 503],
  ['is an error page', '<html>Sorry</html>'],
]) {
  test(`a download that ${fault} is refused, and can be tried again`, async () => {
    const path = `/dist/${chunk('wall')}`;
    const { page, files } = await openServed(PAGE, { dist, files: { [path]: answer } });
    assert.equal(await tower(page), 'download-failed');
    delete files[path];
    assert.equal(await tower(page), 1);
  });
}
