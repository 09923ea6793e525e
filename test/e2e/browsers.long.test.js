// One story, told in every browser that is promised.
import assert from 'node:assert/strict';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { createGame, restoreGame } from '../../src/engine.ts';
import { findDrivenBrowsers } from '../../src/tools/webdrivers.mjs';
import { mainContrast, paintedColours } from './colour-probes.js';
import { DIST, serve } from './support.js';
import { DUEL, embed } from './tag.js';
import { startBrowser } from './webdriver.js';

/** For each game: its options, the turns for which the advisor plays, and the buttons that make a first move. */
const GAMES = {
  conquest: {
    options: { dukes: ['human', 'classic', 'classic'], neutrals: 6 },
    turns: 600,
    moves: [/^Train: Spearman/],
    scenario: DUEL,
    painted: true,
  },
  dukedom: { options: {}, turns: 12, moves: [/^Hint/, /^Do it/] },
  quest: { options: { hero: 'wizard' }, turns: 60, moves: [/Fight/, /^Hint/, /^Do it/] },
  defense: { options: { mission: 3 }, turns: 2500, moves: [/^Hint/, /^Do it/], painted: true },
};

const pageWith = (attributes) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>
  <script>
    window.thrown = [];
    addEventListener('error', ({ message }) => thrown.push(message));
    addEventListener('unhandledrejection', ({ reason }) => thrown.push(String(reason)));
    addEventListener('pageshow', ({ persisted }) => (window.restored = persisted));
    window.findAll = (selector, root = document) =>
      [...root.querySelectorAll('*')].flatMap((each) => [
        ...(each.matches(selector) ? [each] : []),
        ...(each.shadowRoot ? findAll(selector, each.shadowRoot) : []),
      ]);
  </script>${embed(attributes)}`;

const site = await serve();
after(site.close);

async function open({ driver, run }, url) {
  await driver.get(url);
  await run(() => tag.ready);
}

function openServed(browser, path, attributes) {
  site.files[`/${path}`] = pageWith(attributes);
  return open(browser, site.url + path);
}

const exported = ({ run }) => run(() => tag.exportGame());

async function assertNoFaults({ run }) {
  assert.deepEqual(
    await run(() => [...window.thrown, ...window.heard.filter(({ type }) => type === 'error')]),
    [],
  );
}

/** Plays a game in Node by the advisor, and gives its orders for each turn, with the save that they lead to. */
function playInNode(mode, options, turns) {
  const game = createGame(mode, options);
  const orders = [];
  while (orders.length < turns && !game.over) {
    const order = game.suggest();
    orders.push(order && game.dispatch(order).ok ? order : null);
    game.step();
  }
  return { orders, save: game.serialize() };
}

async function playSaveAndReload(browser, mode) {
  const { driver, run, until, click } = browser;
  const { options, turns, moves, scenario, painted } = GAMES[mode];
  await openServed(browser, mode, `mode="${mode}" paused`);
  const seeded = { ...options, seed: 'everywhere' };
  await run((given) => tag.newGame(given), seeded);
  if (painted) await until(paintedColours);

  const { orders, save } = playInNode(mode, seeded, turns);
  assert.ok(orders.filter(Boolean).length > 5);
  await run(async (list) => {
    for (const order of JSON.parse(list)) {
      if (order) await tag.dispatch(order);
      tag.step();
    }
  }, JSON.stringify(orders));
  assert.deepEqual(JSON.parse(await exported(browser)), JSON.parse(save));
  await run(() => tag.save('advised'));

  await run((given) => tag.newGame(given), scenario ?? seeded);
  for (const move of moves) await click(move);
  await until(() => JSON.parse(tag.exportGame()).replay.commands.length);
  await run(() => tag.pause());
  const left = await exported(browser);
  await until(() => localStorage.length && !document.head.querySelector('script[src*="autosave"]'));
  await assertNoFaults(browser);

  await driver.navigate().refresh();
  await click(/^Continue/);
  await until(() => tag.snapshot);
  assert.equal(await exported(browser), left);
  await run(() => tag.load('advised'));
  assert.equal(await exported(browser), restoreGame(save).serialize());
  await assertNoFaults(browser);
}

async function winFromFile(t, browser) {
  const { run, until, click, press } = browser;
  const folder = await mkdtemp(join(tmpdir(), 'dukes-page-'));
  t.after(() => rm(folder, { recursive: true }));
  const file = join(folder, 'index.html');
  await writeFile(file, pageWith('turn-duration="20"').replace('="dist/', `="${pathToFileURL(DIST)}/`));
  await open(browser, pathToFileURL(file).href);
  await click(/^Play$/);
  await until(() => tag.snapshot?.turn > 2);
  await press(' ');
  await until(() => tag.paused);
  await run(
    (duel) =>
      tag
        .newGame(duel)
        .then(() => tag.save())
        .then(() => tag.load()),
    DUEL,
  );
  for (const name of [/^Montclair/, /^Attack/, /^All$/, /^Confirm/]) await click(name);
  await run(() => tag.resume());
  const shows = (text) => window.findAll('h2, p').some(({ textContent }) => textContent.includes(text));
  await until(shows, 'united the realm');
  await run(() => (tag.lang = 'fr'));
  await until(shows, 'royaume');
  await assertNoFaults(browser);
}

async function checkContrast(t, browser) {
  const ratios = [];
  for (const theme of ['light', 'dark']) {
    for (const accent of ['', 'navy', 'gold', 'light-dark(gold, navy)']) {
      const style = accent && `--dukes-accent: ${accent}`;
      await openServed(browser, 'contrast', `storage-key="none" theme="${theme}" style="${style}"`);
      const ratio = await browser.run(mainContrast);
      assert.ok(ratio >= 4.5, `${ratio} in the ${theme} theme, with the accent "${accent}"`);
      ratios.push(ratio);
    }
  }
  t.diagnostic(`The least contrast is ${Math.min(...ratios).toFixed(1)}.`);
}

async function fitDialog(browser) {
  const { run, until, click } = browser;
  await openServed(browser, 'dialog', 'storage-key="none" style="width: 360px"');
  await click(/^Settings/);
  await until(() => window.findAll('.dialog').length);
  const scrolling = await run(() =>
    window
      .findAll('.dialog, .dialog *')
      .filter((each) => getComputedStyle(each).overflowX === 'auto' && each.scrollWidth > each.clientWidth)
      .map(({ className }) => className),
  );
  assert.deepEqual(scrolling, []);
}

async function followTheme(browser) {
  const { run, until } = browser;
  await openServed(browser, 'theme', 'storage-key="none" theme="light" autostart paused seed="a"');
  await until(paintedColours);
  await run(() => tag.style.setProperty('--dukes-map-ground', '#ff00ff'));
  const isMagenta = `(pixel) => (pixel & 0xffffff) === 0xff00ff`;
  await until(`return ((${paintedColours})() || []).some(${isMagenta})`);
}

/** The first page is left as its game runs, or as a write is under way. */
async function leaveAndReturn(browser, { family }, writing) {
  const { run, until } = browser;
  const attributes = `autostart turn-duration="50" storage-key="writing-${writing}"`;
  site.files['/second'] = pageWith(`${attributes} paused`);
  await openServed(browser, 'first', attributes);
  await run(() => tag.save('early'));
  await until(() => tag.snapshot.turn > 10);
  const reached = await run((held) => {
    if (held) {
      const { put } = IDBObjectStore.prototype;
      // Each answer brings another request, so the write is still open when the page goes.
      IDBObjectStore.prototype.put = function (...given) {
        IDBObjectStore.prototype.put = put;
        const keepOpen = () => window.restored || (this.count().onsuccess = keepOpen);
        keepOpen();
        location.href = '/second';
        return put.apply(this, given);
      };
      window.saving = tag.save('late');
    } else setTimeout(() => (location.href = '/second'));
    return tag.snapshot.turn;
  }, writing);
  await until(() => location.pathname === '/second' && window.heard?.some(({ type }) => type === 'ready'));
  await assertNoFaults(browser);
  assert.ok((await run(() => tag.snapshot.turn)) >= reached);
  await run(() => tag.save('second'));

  await run(() => history.back());
  await until(() => location.pathname === '/first' && 'restored' in window);
  // The others may drop a page that had a transaction open, and load it afresh.
  if (family === 'webkit') assert.ok(await run(() => window.restored));
  if (await run(() => !!window.saving)) await run(() => window.saving.then(() => tag.load('late')));
  await run(() => tag.ready.then(() => tag.load('second')));
  await assertNoFaults(browser);
}

for (const driven of findDrivenBrowsers()) {
  test(driven.name, { skip: driven.missing }, async (t) => {
    const browser = await startBrowser(t, driven);
    t.diagnostic(`Version ${(await browser.driver.getCapabilities()).getBrowserVersion()}`);
    for (const mode of Object.keys(GAMES))
      await t.test(`${mode} plays as in Node, and is saved and reloaded`, () =>
        playSaveAndReload(browser, mode),
      );
    await t.test('a game from file:// is saved, won and told in French', (t) => winFromFile(t, browser));
    await t.test('main buttons can be read, whatever the theme and the accent', (t) =>
      checkContrast(t, browser),
    );
    await t.test('a dialog does not scroll sideways', () => fitDialog(browser));
    await t.test('the map is painted again when the site changes a colour', () => followTheme(browser));
    await t.test('a game that is left running goes on in the next page', () =>
      leaveAndReturn(browser, driven, false),
    );
    await t.test('a page that is left in mid-write blocks no other', () =>
      leaveAndReturn(browser, driven, true),
    );
  });
}
