import assert from 'node:assert/strict';
import { basename } from 'node:path';
import { test } from 'node:test';
import { THREE_CASTLES } from '../support/scenarios.js';
import { fileOf } from './chunks.js';
import { partsWith, useBrowser } from './support.js';
import { button, DUEL, embed, heard, whenReady } from './tag.js';

const { openServed } = useBrowser();
const open = (attributes, options) => whenReady(openServed(embed(attributes), options));

/** Whether any of the requests was for a part that holds `text`. */
function wasFetched(requests, text) {
  const pattern = partsWith(text);
  return requests.some((url) => pattern.test(url));
}

/** Keeps the page's audio contexts in `contexts`, and counts in `played` the sounds begun. */
function watchAudio() {
  Object.assign(window, { contexts: [], played: 0 });
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.contexts.push(this);
    }
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    window.played++;
    start.call(this);
  };
}

test('a language is downloaded only when asked for, and applies at once to a game in play', async () => {
  const { page, requests, errors } = await open('autostart paused');
  const fetched = () => requests.flatMap((url) => /dukes-((?:fr|de|es)-[a-z]+)-/.exec(url)?.[1] ?? []).sort();
  const speak = (lang) => page.evaluate((wanted) => (tag.lang = wanted), lang);
  await button(page, 'Resume').waitFor();
  const before = await page.evaluate(() => tag.snapshot);
  assert.deepEqual(fetched(), []);

  await speak('de-AT');
  await button(page, /^Ausbilden: Ritter/).waitFor();
  await button(page, /deine Burg/).waitFor();
  assert.equal(await page.locator('dukes-shell').getAttribute('lang'), 'de-AT');
  assert.deepEqual(fetched(), ['de-conquest', 'de-shell']);

  await speak('es');
  await button(page, 'Menú').click();
  await button(page, 'Nueva partida').waitFor();
  assert.deepEqual(fetched(), ['de-conquest', 'de-shell', 'es-conquest', 'es-dialogs', 'es-shell']);
  assert.deepEqual(await page.evaluate(() => tag.snapshot), before);
  assert.deepEqual(errors, []);
});

test('a language or a dialog that failed to download comes with Retry', async () => {
  const { page } = await openServed('');
  const block = (pattern) => page.route(pattern, (route) => route.abort());
  const retry = async () => {
    await page.getByRole('alert').waitFor();
    await page.unrouteAll();
    await page.locator('dukes-notices button:not(.quiet)').first().click();
  };
  await block(partsWith('Reprendre'));
  await page.setContent(embed('lang="fr" autostart paused'));
  await page.evaluate(() => tag.ready);
  await retry();
  await button(page, 'Reprendre').waitFor();
  await block(partsWith('dukes-saves'));
  await button(page, 'Menu').click();
  await retry();
  await page.getByRole('dialog').waitFor();
  const codes = (await heard(page, 'error')).map(({ code }) => code);
  assert.deepEqual([...new Set(codes)], ['download-failed']);
});

test('while the plans download, time waits and keys are kept; a failed download can be retried', async () => {
  const { page } = await open('storage-key="none" paused');
  await page.evaluate((scenario) => tag.newGame(scenario), THREE_CASTLES);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  let onRequest;
  const nextRequest = () => new Promise((resolve) => (onRequest = resolve));
  await page.route(`**/${fileOf('src/games/conquest/ui/plans/index.ts')}`, (route) => onRequest(route));
  await page.locator('[data-castle="0"]').focus();

  let request = nextRequest();
  await press('Enter');
  await (await request).abort();
  request = nextRequest();
  await button(page, 'Try again').click();
  const route = await request;
  assert.equal(await page.evaluate(() => (tag.resume(), tag.running)), false);
  await page.evaluate(() => tag.pause());
  await press('Enter', 'ArrowRight', 'Enter', '2', 'Enter', '1');
  assert.equal(await page.locator('dukes-attack-dialog').count(), 0);
  await route.continue();
  await page.getByText('Spearman (0/5)').waitFor();
  const armies = await page.evaluate(() =>
    tag.snapshot.armies.map(({ to, waiting }) => ({ to, ...waiting })),
  );
  assert.deepEqual(armies, [{ to: 1, spearman: 0, knight: 1, catapult: 0 }]);
});

test('the guide is downloaded only by a game that shows it', async () => {
  const { page, requests } = await open('autostart turn-duration="10"');
  await page.waitForFunction(() => tag.snapshot.turn > 0);
  // On a slow machine the idle player would be out before the guide came.
  await page.evaluate(() => tag.pause());
  await button(page, 'Menu').click();
  await button(page, 'Start the guide').waitFor();
  const before = requests.splice(0);
  await button(page, 'Start the guide').click();
  await page.locator('.guide').waitFor();
  assert.deepEqual([wasFetched(before, 'data-ring'), wasFetched(requests, 'data-ring')], [false, true]);
});

test('sound waits to be turned on, is rationed, rests while hidden and ends with the tag', async () => {
  const { page, requests, errors } = await open('autostart paused', { init: watchAudio });
  const audio = (states) =>
    page.waitForFunction((wanted) => `${window.contexts.map(({ state }) => state)}` === wanted, states);
  await page.evaluate((duel) => tag.newGame(duel), DUEL);
  await button(page, 'Menu').click();
  await button(page, 'Sound').waitFor();
  assert.equal(wasFetched(requests, 'AudioContext'), false);
  await button(page, 'Sound').click();
  await audio('running');
  const played = await page.evaluate(() => {
    // The audio clock is held, so that all three orders fall in one instant on any machine.
    Object.defineProperty(window.contexts[0], 'currentTime', { value: window.contexts[0].currentTime });
    for (let order = 0; order < 3; order++)
      tag.dispatch({ type: 'send', from: 0, to: 1, troops: { knight: 1 } });
    return window.played;
  });
  assert.equal(played, 1);
  await page.evaluate(() => (tag.style.display = 'none'));
  await audio('suspended');
  await page.evaluate(() => (tag.style.display = ''));
  await audio('running');
  await page.evaluate(() => tag.remove());
  await audio('closed');
  assert.deepEqual(errors, []);
});

test('nothing of defense is fetched until it is chosen', async () => {
  const { page, requests } = await open();
  const fetched = () => requests.filter((url) => url.includes('/dist/')).map((url) => basename(url));
  await page.locator('canvas:first-of-type:not(.stale)').waitFor();
  const land = ['src/games/conquest/ui/map/land.ts', 'src/ui/canvas/noise.ts'].map(fileOf);
  assert.deepEqual(fetched(), ['dukes-of-the-realm.js', ...land]);
  await button(page, 'Defense').click();
  await page.locator('dukes-battlefield').waitFor();
  assert.ok(fetched().includes(fileOf('src/games/defense/index.ts')));
});

test('defense downloads its duel and alliance screens only for a game with several seats', async () => {
  const { page, requests, errors } = await open('mode="defense" autostart paused');
  const files = ['src/games/defense/ui/rivals/duel.ts', 'locales/en/rivals.json'].map(fileOf);
  const fetched = () => files.filter((file) => requests.some((url) => url.endsWith(file)));
  await button(page, 'Start wave 1').click();
  assert.deepEqual(fetched(), []);

  await page.evaluate(() => tag.newGame({ mission: 'endless', players: 2, duel: true }));
  await page.locator('.duellists', { hasText: 'Rival' }).waitFor();
  assert.deepEqual(fetched(), files);
  assert.deepEqual(errors, []);
});
