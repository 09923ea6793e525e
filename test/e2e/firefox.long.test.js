import assert from 'node:assert/strict';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../src/tools/firefox.mjs';
import { DIST } from './support.js';
import { DUEL, embed } from './tag.js';

const executablePath = findFirefox();
const skip = !executablePath && 'Firefox was not found: install it, or set FIREFOX_PATH';

/** Gives the page `findAll` and `shownText`, which see through the tag's shadow roots. */
function installQueries() {
  const rootsOf = ({ shadowRoot }) =>
    shadowRoot ? [shadowRoot, ...[...shadowRoot.querySelectorAll('*')].flatMap(rootsOf)] : [];
  window.findAll = (selector) => rootsOf(tag).flatMap((root) => [...root.querySelectorAll(selector)]);
  window.shownText = () =>
    rootsOf(tag)
      .map((root) => root.textContent)
      .join();
}

async function openInFirefox(t, html) {
  const folder = await mkdtemp(join(tmpdir(), 'dukes-firefox-'));
  const file = join(folder, 'index.html');
  const body = html.replace('="dist/', `="${pathToFileURL(DIST)}/`);
  await writeFile(file, `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>${body}`);
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    timeout: 120_000,
    defaultViewport: { width: 1100, height: 760 },
    // Puppeteer relaxes this, and file:// would then allow what it refuses a visitor.
    extraPrefsFirefox: { 'security.fileuri.strict_origin_policy': true },
  });
  t.after(() => browser.close().finally(() => rm(folder, { recursive: true })));
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.setDefaultTimeout(60_000);
  await page.goto(pathToFileURL(file).href);
  await page.evaluate(() => tag.ready);
  await page.evaluate(installQueries);
  return { page, errors };
}

/** Clicks, with the mouse, the first button on show whose name matches. */
async function click(page, pattern) {
  const button = await page.waitForFunction(
    (source) =>
      window
        .findAll('button')
        .find(
          (one) => one.checkVisibility() && new RegExp(source).test(one.ariaLabel ?? one.textContent.trim()),
        ),
    {},
    pattern.source,
  );
  await button.click();
}

test('in Firefox, a game from file:// is saved, loaded, won and told in French', { skip }, async (t) => {
  const { page, errors } = await openInFirefox(t, embed('seed="fox" turn-duration="20"'));
  await click(page, /^Play$/);
  await page.waitForFunction(() => tag.snapshot?.turn > 2);
  await page.keyboard.press(' ');
  await page.waitForFunction(() => tag.paused);
  await page.waitForFunction(() =>
    window
      .findAll('canvas')
      .some(
        (canvas) =>
          canvas.width && new Set(canvas.getContext('2d').getImageData(0, 200, 600, 1).data).size > 20,
      ),
  );

  const [saved, loaded] = await page.evaluate(async (duel) => {
    await tag.newGame(duel);
    tag.pause();
    const before = tag.exportGame();
    await tag.save('fox');
    tag.step(3);
    await tag.load('fox');
    tag.pause();
    return [before, tag.exportGame()];
  }, DUEL);
  assert.equal(loaded, saved);

  for (const name of [/^Montclair/, /^Attack/, /^All$/, /^Confirm/]) await click(page, name);
  await page.evaluate(() => tag.resume());
  await page.waitForFunction(() => /united the realm/.test(window.shownText()));
  await page.evaluate(() => (tag.lang = 'fr'));
  await page.waitForFunction(() => /royaume/.test(window.shownText()));

  const news = await page.evaluate(() => window.heard.filter(({ type }) => /gameover|error/.test(type)));
  assert.deepEqual(
    news.map(({ outcome, message }) => outcome ?? message),
    ['won'],
  );
  assert.deepEqual(errors, []);
});
