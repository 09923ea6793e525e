import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gameStarted, useOnline } from './online-support.js';
import { DIST, STRICT_POLICY } from './support.js';
import { button, whenReady } from './tag.js';

const { openFile, openServed, server } = useOnline();
const ALL = readFileSync(join(DIST, 'dukes-of-the-realm.all.js'), 'utf8');
const tagWith = (attributes = '') => `<dukes-of-the-realm id="tag" ${attributes}></dukes-of-the-realm>`;
const SCRIPT = '<script src="game.js"></script>';

/** Opens a page beside which there is nothing but `script`, as game.js. */
const openAlone = (html, { script = ALL, ...options } = {}) =>
  whenReady(openServed(html, { dist: '/nowhere', files: { '/game.js': script }, ...options }));

const pathsOf = (requests) =>
  requests.map((url) => new URL(url).pathname).filter((path) => path !== '/favicon.ico');

async function playQuest(page) {
  await page.evaluate(async () => {
    tag.mode = 'quest';
    await tag.newGame({ hero: 'wizard' });
  });
  assert.equal(await page.evaluate(() => tag.snapshot.mode), 'quest');
}

test('renamed, under a strict policy and with a `base-url`, it plays every game and language and fetches nothing', async () => {
  const { page, errors, requests } = await openAlone(SCRIPT + tagWith('autostart paused base-url="gone/"'), {
    headers: STRICT_POLICY,
  });
  for (const [mode, lang] of [
    ['conquest', 'fr'],
    ['dukedom', 'de'],
    ['quest', 'es'],
    ['defense', 'en'],
  ]) {
    const strings = JSON.parse(readFileSync(`locales/${lang}/shell.json`, 'utf8'));
    await page.evaluate((wanted) => void Object.assign(tag, wanted), { mode, lang });
    await page.waitForFunction((wanted) => tag.snapshot?.mode === wanted, mode);
    await page.evaluate(() => tag.save().then(() => tag.load()));
    await button(page, strings['toolbar.load']).click();
    await page.getByRole('dialog').waitFor();
    await page.keyboard.press('Escape');
  }
  assert.deepEqual([errors, pathsOf(requests)], [[], ['/', '/game.js']]);
});

test('pasted inside a script element, it plays from file:// and leaves the rest of the page whole', async () => {
  const { page, errors, requests } = await whenReady(
    openFile(`<script>${ALL}</script>${tagWith()}<p>The end</p>`),
  );
  await playQuest(page);
  await page.getByText('The end', { exact: true }).waitFor();
  assert.deepEqual([errors, requests.length], [[], 1]);
});

for (const [ending, before] of [
  ['a statement with no semicolon', 'var first = function () {}'],
  ['a comment', '"use strict"; var first = 1 // no newline'],
]) {
  test(`it may be joined to itself, between a file that ends in ${ending} and one that begins with a bracket`, async () => {
    const script = `${before}${ALL}${ALL}(function () { document.title = 'Last ran' })()`;
    const { page, errors } = await openAlone(SCRIPT + tagWith(), { script });
    await playQuest(page);
    assert.deepEqual([errors, await page.title()], [[], 'Last ran']);
  });
}

test('online, loaded twice, it calls only its server, sets no global and leaves a page’s AMD loader alone', async () => {
  const init = () => {
    window.define = Object.assign(() => console.error('define was called'), { amd: {} });
    window.require = () => console.error('require was called');
    window.known = new Set(['known', ...Object.getOwnPropertyNames(window)]);
  };
  const { url, http } = await server();
  const html = SCRIPT + SCRIPT + tagWith(`server="${url}" room="alone" autostart npcs="1"`);
  const visits = await Promise.all([openAlone(html, { init }), openAlone(html, { init })]);
  await gameStarted(...visits.map(({ page }) => page));
  const [{ page, errors, requests }] = visits;
  const gained = await page.evaluate(() =>
    Object.getOwnPropertyNames(window).filter((name) => !window.known.has(name) && !/playwright/i.test(name)),
  );
  const others = new Set(pathsOf(requests.filter((request) => !request.startsWith(http))));
  assert.deepEqual([errors, gained, [...others]], [[], [], ['/', '/game.js']]);
});
