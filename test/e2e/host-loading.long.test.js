/* global leaked */
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { SCRIPT, serve, useBrowser } from './support.js';
import { button, DUEL, embed, whenReady } from './tag.js';

const TAG = 'dukes-of-the-realm';
const castle = (page, id) => page.locator(`[data-castle="${id}"]`);

const { openFile, openServed } = useBrowser();
const cdn = await serve();
after(cdn.close);
const MAIN = `${cdn.url}dist/${TAG}.js`;
const FRENCH = `<${TAG} id="tag" lang="fr"></${TAG}>`;
const outside = (requests, ...folders) =>
  requests
    .slice(1)
    .filter((url) => !folders.some((folder) => url.startsWith(folder)) && !/favicon/.test(url));

async function playInFrench(page) {
  await button(page, 'Jouer').click();
  await button(page, 'Menu').click();
  await page.getByRole('dialog').waitFor();
}

test('the script works from another origin without CORS, with a query, async, deferred and twice', async () => {
  const { page, errors, requests } = await openServed(
    `<script async src="${MAIN}?v=1/2"></script>${FRENCH}<script defer src="${MAIN}#again"></script>`,
  );
  await playInFrench(page);
  assert.deepEqual([errors, outside(requests, `${cdn.url}dist/`)], [[], []]);
});

test('a page in a legacy encoding shows accents, and `base-url` finds the parts of a moved script', async () => {
  const { page, errors, requests, url } = await openServed(
    `<!doctype html><script src="moved.js"></script><${TAG} lang="fr" base-url="${cdn.url}dist"></${TAG}>`,
    { files: { '/moved.js': await (await fetch(MAIN)).text() } },
  );
  await playInFrench(page);
  assert.notEqual(await page.evaluate(() => document.characterSet), 'UTF-8');
  const text = (await page.locator('dukes-shell *').allTextContents()).join();
  assert.match(text, /×2.*é|é.*×2/s);
  assert.doesNotMatch(text, /Ã/);
  assert.deepEqual([errors, outside(requests, `${cdn.url}dist/`, `${url}moved.js`)], [[], []]);
});

test("a whole game breaks no rule of `default-src 'self'` with Trusted Types", async () => {
  const policy = `default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html ${TAG}`;
  const { page, errors, requests, url } = await openServed(SCRIPT + SCRIPT + FRENCH, {
    headers: { 'content-security-policy': policy },
  });
  await playInFrench(page);
  await page.evaluate(async (duel) => {
    await tag.newGame(duel);
    await tag.save();
    await tag.load();
    tag.lang = 'en';
  }, DUEL);
  await castle(page, 0).click();
  await page.evaluate(() => tag.dispatch({ type: 'send', from: 0, to: 1, troops: { knight: 3 } }));
  await page.evaluate(() => tag.step(50));
  await page.getByRole('dialog', { name: 'Victory' }).waitFor();
  assert.deepEqual([errors, outside(requests, `${url}dist/`)], [[], []]);
});

test('in a sandboxed frame the game plays, says that it cannot save, and claims no save', async () => {
  const { page } = await openServed(
    '<iframe sandbox="allow-scripts" src="in.html" width="900" height="600"></iframe>',
    {
      files: { '/in.html': `<!doctype html>${embed('turn-duration="10"')}` },
    },
  );
  const frame = page.frames()[1];
  await frame
    .getByText(/saving is unavailable/i)
    .first()
    .waitFor();
  await button(frame, 'Play').click();
  await frame.waitForFunction(() => tag.snapshot?.turn > 0);
  assert.equal(await frame.evaluate(() => tag.save().catch(({ code }) => code)), 'storage-unavailable');
});

test('properties set before the script has come are taken up', async () => {
  const { page, errors } = await whenReady(
    openServed(`<${TAG} id="tag"></${TAG}><script>
      Object.assign(tag, { npcs: 5, autostart: true, paused: true, selectedCastle: null });
      tag.messages = { 'toolbar.menu': 'Options' };
    </script>${SCRIPT}`),
  );
  await button(page, 'Options').waitFor();
  await castle(page, 0).click();
  const facts = await page.evaluate(() => [tag.snapshot.dukes.length, tag.running, tag.selectedCastle]);
  assert.deepEqual([facts, errors], [[6, false, 0], []]);
});

test('the page gains no global, style or element, and hears no internal event', async () => {
  const { page } = await whenReady(
    openFile(`<script>
      window.leaked = new Set();
      const send = EventTarget.prototype.dispatchEvent;
      const hear = ({ type }) => leaked.add(type);
      EventTarget.prototype.dispatchEvent = function (event) {
        addEventListener(event.type, hear, true);
        return send.call(this, event);
      };
      for (const type of ['input', 'change', 'submit', 'transitionend', 'animationend']) addEventListener(type, hear);
      const known = new Set(['heard', ...Object.getOwnPropertyNames(window)]);
      const gained = () => Object.getOwnPropertyNames(window).filter((name) => !known.has(name) && !/playwright/i.test(name));
    </script>${embed('paused')}`),
  );
  await button(page, 'Settings').click();
  await page.getByLabel('Seed').fill('mine');
  await button(page, 'Play').click();
  await castle(page, 0).click();
  await page.evaluate(async () => {
    tag.theme = 'dark';
    tag.step();
    await tag.save();
  });
  assert.deepEqual(await page.evaluate(() => [...leaked].sort()), [
    'dukes-pause',
    'dukes-ready',
    'dukes-select',
    'dukes-start',
    'dukes-turn',
  ]);
  assert.deepEqual(await page.evaluate('gained()'), []);
  const added = () => document.styleSheets.length + document.adoptedStyleSheets.length + tag.children.length;
  assert.equal(await page.evaluate(added), 0);
  await page.waitForFunction(() => !document.head.querySelector('script'));
});
