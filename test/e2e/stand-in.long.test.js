import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import axe from 'axe-core';
import { statusIs, useOnline } from './online-support.js';
import { serve, STRICT_POLICY } from './support.js';
import { button } from './tag.js';

const { openFile, openServed, server } = useOnline();
const cdn = await serve();
after(cdn.close);

const MAIN = '/dist/dukes-of-the-realm.js';
const LAZY = '<script src="dist/dukes-of-the-realm.lazy.js"></script>';
const SPACER = '<div style="height: 3000px"></div>';
const tagWith = (attributes = '', id = 'tag') =>
  `<dukes-of-the-realm id="${id}" ${attributes}></dukes-of-the-realm>`;
const CLICK = tagWith('loading="click"');

function init() {
  window.heard = [];
  for (const type of ['start', 'error'])
    document.addEventListener(`dukes-${type}`, ({ target, detail }) =>
      window.heard.push({ type, id: target.id, ...detail }),
    );
}
const open = (html, options) => openServed(html, { init, ...options });
const heard = (page, ...keys) =>
  page.evaluate((wanted) => window.heard.map((event) => wanted.map((key) => event[key]).join(' ')), keys);
const scriptsOf = (requests) =>
  requests.filter((url) => /\.js/.test(url)).map((url) => url.split('/').at(-1));
const isPlaying = (page, id = 'tag') => page.waitForFunction((name) => window[name].snapshot?.turn > 0, id);
const isReady = (page) => page.evaluate(() => tag.ready);
/** An intersection observer has spoken by the second frame. */
const settle = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });

test('a passer-by fetches nothing but the stand-in, and the game comes as the tag nears the screen', async () => {
  const far = `<div style="height: 20000px"></div>${tagWith('poster="far.jpg"')}`;
  const { page, errors, requests, url } = await open(LAZY + tagWith('loading=" Click "', 'other') + far);
  await settle(page);
  assert.deepEqual(
    requests.filter((request) => !request.endsWith('favicon.ico')),
    [url, `${url}dist/dukes-of-the-realm.lazy.js`],
  );
  await page.route('**/far.jpg', (route) => route.fulfill({ path: 'docs/quest.jpg' }));
  await page.evaluate(() => scrollTo(0, tag.offsetTop - innerHeight - 200));
  await isReady(page);
  assert.deepEqual([errors, await page.evaluate(() => tag.snapshot)], [[], null]);
});

for (const [way, press, attributes = '', options] of [
  ['a click', (page) => button(page, 'Play').click()],
  ['a double click', (page) => button(page, 'Play').dblclick()],
  ['a tap', (page) => button(page, 'Play').tap(), '', { hasTouch: true }],
  ['Enter', (page) => button(page, 'Play').press('Enter')],
  ['Space, with `autostart`,', (page) => button(page, 'Play').press('Space'), 'autostart'],
  ['a click on a small box', (page) => button(page, 'Play').click(), 'style="width: 300px; height: 250px"'],
]) {
  test(`${way} starts one game, and leaves the focus in it`, async () => {
    const { page, errors, requests } = await open(LAZY + tagWith(`loading="click" ${attributes}`), options);
    await press(page);
    await isPlaying(page);
    await page.waitForFunction(() => document.activeElement === tag);
    await page.keyboard.press('Space');
    await page.waitForFunction(() => tag.paused);
    assert.deepEqual([errors, await heard(page, 'type')], [[], ['start']]);
    assert.equal(requests.filter((url) => url.endsWith(MAIN)).length, 1);
  });
}

test('other tags that wait for a press start only at their own, even with `autostart` or added later', async () => {
  const waiting = (id) => tagWith('loading="click" autostart', id);
  const { page, errors } = await open(LAZY + LAZY + waiting('tag') + waiting('second'));
  await button(page.locator('#tag'), 'Play').click();
  await isPlaying(page);
  await page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), waiting('third'));
  await page.evaluate(() => Promise.all([window.second.ready, window.third.ready]));
  assert.deepEqual(await heard(page, 'id'), ['tag']);
  await button(page.locator('#third'), 'Play').click();
  await isPlaying(page, 'third');
  assert.deepEqual([errors, await heard(page, 'id')], [[], ['tag', 'third']]);
});

test('a tag with a room joins it at its own press, and begins no solo game', async () => {
  const { url } = await server();
  const inRoom = (id) => tagWith(`loading="click" server="${url}" room="${id}"`, id);
  const { page, errors } = await open(LAZY + inRoom('tag') + inRoom('second'));
  await button(page.locator('#tag'), 'Play').click();
  await statusIs(page.locator('#tag'), 'connected');
  await button(page.locator('#second'), 'Play').click();
  await statusIs(page.locator('#second'), 'connected');
  assert.deepEqual([errors, await heard(page, 'type')], [[], []]);
});

test('a tag that is added later is found, and a page may wait for `ready` and set properties meanwhile', async () => {
  const { page, errors } = await open(LAZY);
  const dukes = await page.evaluate(async () => {
    const late = Object.assign(document.createElement('dukes-of-the-realm'), { npcs: 5, autostart: true });
    document.body.append(late);
    await new Promise(requestAnimationFrame);
    await late.ready;
    return late.snapshot.dukes.length;
  });
  assert.deepEqual([errors, dukes], [[], 6]);
});

test('a custom layout, which has nothing to press, is fetched when an element bound to it nears the screen', async () => {
  const html = `${LAZY}${SPACER}<dukes-map for="tag"></dukes-map>${SPACER}${tagWith('layout="custom" loading="click" autostart')}`;
  const { page, errors, requests } = await open(html);
  await settle(page);
  assert.deepEqual([scriptsOf(requests).length, await button(page, 'Play').count()], [1, 0]);
  await page.locator('dukes-map').scrollIntoViewIfNeeded();
  await isPlaying(page);
  assert.deepEqual(errors, []);
});

const NONCE_POLICY = {
  'content-security-policy': STRICT_POLICY['content-security-policy'].replace(
    ';',
    "; script-src 'nonce-abc';",
  ),
};
const withNonce = (more) => LAZY.replace('<script', `<script nonce="abc" ${more}`);

for (const [setting, opening] of Object.entries({
  'from file://': () => openFile(LAZY + CLICK),
  'under the strict policy': () => open(LAZY + CLICK, { headers: STRICT_POLICY }),
  'under a policy of nonces': () => open(withNonce('defer') + CLICK, { headers: NONCE_POLICY }),
  'as a module with a nonce': () => open(withNonce('type="module"') + CLICK, { headers: NONCE_POLICY }),
  'pasted into the page, with `base-url`': async () => {
    const code = await (await fetch(`${cdn.url}dist/dukes-of-the-realm.lazy.js`)).text();
    const html = `<script>${code}</script>${tagWith(`loading="click" base-url="${cdn.url}dist"`)}`;
    return open(html, { dist: '/nowhere' });
  },
})) {
  test(`${setting}, the game and its parts arrive`, async () => {
    const { page, errors } = await opening();
    await button(page, 'Play').click();
    await button(page, 'Menu').click();
    await page.getByRole('dialog').waitFor();
    assert.deepEqual(errors, []);
  });
}

test('from another origin, it passes its query on to the main script', async () => {
  const script = `<script src="${cdn.url}dist/dukes-of-the-realm.lazy.js?v=a/b"></script>`;
  const { page, errors, requests } = await open(script + tagWith(), { dist: '/nowhere' });
  await isReady(page);
  assert.deepEqual([errors, requests.includes(`${cdn.url}dist/dukes-of-the-realm.js?v=a/b`)], [[], true]);
});

for (const [fault, answer, attributes, events] of [
  ['fails', 503, 'loading="click"', ['download-failed', '']],
  ['is an error page', '<html>Sorry</html>', '', ['download-failed']],
]) {
  test(`a download that ${fault} is told to the visitor and the page, and can be tried again`, async () => {
    const { page, files } = await open(LAZY + tagWith(attributes), { files: { [MAIN]: answer } });
    if (attributes) await button(page, 'Play').click();
    await page.getByRole('alert').getByText('could not be downloaded').waitFor();
    delete files[MAIN];
    await button(page, 'Try again').click();
    await (attributes ? isPlaying(page) : isReady(page));
    assert.deepEqual(await heard(page, 'code'), events);
  });
}

test('a main script that cannot run says so in place of the poster', async () => {
  const headers = { 'content-security-policy': 'trusted-types dukes-of-the-realm' };
  const { page } = await open(LAZY + CLICK, { headers });
  await button(page, 'Play').click();
  await page.getByText('The game could not start').waitFor();
  assert.deepEqual([await heard(page, 'code'), await button(page, 'Play').count()], [['unexpected'], 0]);
});

test('a bad `loading` is named once, and gives way to the default', async () => {
  const { page } = await open(LAZY + tagWith('loading="soon" mode="quest"'));
  await isReady(page);
  assert.deepEqual(await heard(page, 'mode', 'code', 'message'), [
    'quest bad-attribute loading="soon" is ignored: it accepts lazy, click.',
  ]);
});

test('`poster` is only ever a picture’s URL, and one that fails gives way to the drawing', async () => {
  const files = { '/quest.jpg': readFileSync('docs/quest.jpg') };
  const { page } = await open(LAZY + tagWith('loading="click" poster="quest.jpg"'), { files });
  await page.waitForFunction(() => tag.shadowRoot.querySelector('img').naturalWidth);
  assert.equal(await page.locator('svg').isVisible(), false);
  for (const poster of ['gone.jpg', 'quest.jpg"); color: red"><b id="markup">']) {
    await page.evaluate((url) => tag.setAttribute('poster', url), poster);
    await page.locator('svg').waitFor();
  }
  assert.deepEqual(
    [await page.locator('img').isVisible(), await page.locator('#markup').count()],
    [false, 0],
  );
});

test('a site’s logo takes the place of the game’s name on the poster', async () => {
  const { page } = await open(LAZY + CLICK.replace('></', '><h2 slot="logo">Ours</h2></'));
  await page.getByRole('heading', { name: 'Ours' }).waitFor();
  assert.doesNotMatch(await page.locator('body').ariaSnapshot(), /Dukes/);
});

test('the poster speaks the tag’s language, and axe finds nothing in it', async () => {
  const { page } = await open(`${LAZY}<main lang="fr-CA"><h1>Game</h1>${CLICK}</main>`);
  await button(page, 'Jouer').waitFor();
  for (const [lang, word] of Object.entries({ DE: 'Spielen', es_MX: 'Jugar', it: 'Play' })) {
    await page.evaluate((code) => (tag.lang = code), lang);
    await button(page, word).waitFor();
  }
  await page.evaluate(axe.source);
  assert.deepEqual(await page.evaluate(async () => (await window.axe.run()).violations), []);
});

for (const attributes of [
  '',
  'theme="light"',
  'theme="light" style="--dukes-accent: gold; --dukes-text: navy"',
]) {
  test(`on a dark screen, the poster has the colours that the game will have with [${attributes}]`, async () => {
    const { page } = await open(LAZY + tagWith(`loading="click" ${attributes}`), { colorScheme: 'dark' });
    const styleOf = (locator, name) => locator.evaluate((one, key) => getComputedStyle(one)[key], name);
    const colours = async (root) => [
      await styleOf(button(page, 'Play'), 'backgroundColor'),
      await styleOf(page.locator(root), 'color'),
    ];
    const poster = await colours('.poster');
    await page.evaluate(() => tag.removeAttribute('loading'));
    await isReady(page);
    assert.deepEqual(poster, await colours('dukes-shell'));
  });
}
