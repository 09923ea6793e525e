import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'node:test';

const MANUAL = readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []));

const prose = (page) => readFileSync(page, 'utf8').replace(/^```[^]*?^```/gm, '');

/** A page's relative links and images, each with the path that it has from the root. */
const linksOf = (page) =>
  [...prose(page).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    file: path ? posix.join(posix.dirname(page), path) : page,
    anchor,
  }));

/** The anchors that GitHub makes of a page's headings. */
const anchorsOf = (page) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );

test('every relative link in the README and the manual leads to a file, and to a heading there', () => {
  const links = ['README.md', ...MANUAL].flatMap((page) => linksOf(page).map((link) => ({ page, ...link })));
  assert.ok(links.some(({ anchor }) => anchor));
  const broken = links.filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  assert.deepEqual(broken, []);
});

test('the package holds every file that the README and the manual link to', () => {
  const packed = ['README.md', 'LICENSE', ...JSON.parse(readFileSync('package.json', 'utf8')).files];
  const linked = ['README.md', ...MANUAL].flatMap(linksOf).map(({ file }) => file);
  assert.deepEqual(
    linked.filter((file) => !packed.some((entry) => `${file}/`.startsWith(`${entry}/`))),
    [],
  );
});

test('the README links to every page of the manual', () => {
  const linked = linksOf('README.md').map(({ file }) => file);
  assert.deepEqual(
    MANUAL.filter((page) => !linked.includes(page)),
    [],
  );
});
