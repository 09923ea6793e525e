import assert from 'node:assert/strict';
import { test } from 'node:test';
import { faultlessPage, SMALLEST, violations } from './axe.js';
import { useBrowser } from './support.js';
import { button, DUEL, embed, whenReady } from './tag.js';

const { openServed } = useBrowser();
const open = (attributes, options) => whenReady(openServed(embed(attributes), options));
const reload = (page) => whenReady(page.reload().then(() => ({ page })));
const step = (page, number) => page.locator('.guide b', { hasText: `${number}/5` }).waitFor();
const stored = (page) => page.evaluate(() => Object.keys(localStorage));

/** The one control of a `kind` that the guide rings. */
async function ringed(page, kind = '*') {
  const control = page
    .locator(await page.locator('.guide').getAttribute('data-ring'))
    .and(page.locator(kind));
  assert.match(await control.evaluate((element) => getComputedStyle(element).boxShadow), /0px 0px 12px 6px/);
  return control;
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

test('a hint words the advice, selects its castle and gives the order only when told to', async () => {
  const { page, errors } = await open('paused');
  await page.evaluate((duel) => tag.newGame(duel), DUEL);
  await page.evaluate(() => (tag.selectedCastle = 1));
  const before = await page.evaluate(() => tag.exportGame());
  await button(page, 'Hint').click();
  assert.match(await page.locator('.advice p').textContent(), /^(Train|Attack Montclair with) /);
  assert.equal(await page.evaluate(() => tag.selectedCastle), 0);
  assert.equal(await page.evaluate(() => tag.exportGame()), before);
  await button(page, 'Do it').click();
  const orders = () => page.evaluate(() => JSON.parse(tag.exportGame()).replay.commands.length);
  assert.equal(await orders(), 1);
  assert.equal(await page.locator('.advice, .advised').count(), 0);

  await page.evaluate((duel) => tag.newGame(duel), DUEL);
  await page.locator('[data-castle="0"]').focus();
  await page.keyboard.press('h');
  await page.locator('.advice .primary:focus').waitFor();
  await page.keyboard.press('Enter');
  assert.equal(await orders(), 1);

  await page.evaluate(() => tag.newGame({ seed: 'penniless' }));
  await button(page, 'Hint').click();
  await page.locator('.note', { hasText: 'Wait for now' }).waitFor();
  assert.equal(await button(page, 'Do it').count(), 0);
  assert.deepEqual(errors, []);
});

test('the guide follows what the player does, from the first spearman to a capture', async () => {
  const { page, errors } = await open('seed="b" turn-duration="5000"');
  await button(page, 'Play').click();
  await step(page, 1);
  assert.equal(await page.evaluate(() => tag.running), true);
  await page.evaluate(() => (tag.pause(), tag.step(10)));
  await (await ringed(page)).click();
  await step(page, 2);
  await (await ringed(page)).click();
  await (await ringed(page, '.keep *')).click();
  await step(page, 3);
  await page.keyboard.press('Escape');
  await (await ringed(page, ':not([data-castle])')).click({ clickCount: 2 });
  const target = await ringed(page, '[data-castle]');
  const to = Number(await target.getAttribute('data-castle'));
  const needed = Number(/(\d+) spearmen/.exec(await page.locator('.guide p').textContent())[1]);
  await page.evaluate((count) => {
    while (tag.snapshot.castles[0].troops.spearman < count) tag.step();
  }, needed);
  await page.locator('[data-castle="0"]').dragTo(target, { steps: 8 });
  await step(page, 4);
  await page.evaluate(() =>
    tag.step(tag.snapshot.armies.find(({ owner }) => !owner).lastArrival - tag.snapshot.turn),
  );
  await step(page, 5);
  await page.evaluate((castle) => tag.dispatch({ type: 'train', castle, troop: 'knight' }), to);
  await page.locator('.guide').waitFor({ state: 'detached' });
  assert.deepEqual(errors, []);
});

test('the guide is shown once, never with autostart or spectate, and again from the menu', async () => {
  const guided = async ({ page, requests }) => {
    await page.waitForFunction(() => tag.snapshot?.turn >= 1);
    return requests.splice(0).some((url) => url.includes('guide'));
  };
  assert.equal(await guided(await open('autostart')), false);
  const spectator = await open('spectate');
  await button(spectator.page, 'Play').click();
  assert.equal(await guided(spectator), false);
  await spectator.page.close();

  const visit = await open();
  const { page } = visit;
  await button(page, 'Play').click();
  await button(page, 'Skip').click();
  assert.equal(await page.locator('.guide').count(), 0);
  assert.equal(await guided(visit), true);
  await reload(page);
  await button(page, 'Play').click();
  assert.equal(await guided(visit), false);
  await button(page, 'Menu').click();
  await button(page, 'Start the guide').click();
  await step(page, 1);
  await page.close();
});

test('in the smallest box the toolbar fits, the guide covers nothing, and all help passes axe', async () => {
  const { page } = await whenReady(openServed(faultlessPage('seed="b"'), { viewport: SMALLEST }));
  await button(page, 'Play').click();
  await step(page, 1);
  await page.evaluate(() => (tag.pause(), tag.step(20)));
  for (const name of ['Menu', 'Resume', 'Hint', 'Save', 'Load']) {
    const { x, width, height } = await button(page, name).boundingBox();
    assert.ok(width >= 44 && height >= 44 && x >= 0 && x + width <= SMALLEST.width, name);
  }
  assert.ok(
    await page.locator('dukes-toolbar .turn').evaluate((turn) => turn.scrollWidth <= turn.clientWidth),
  );
  const stage = await page.locator('.stage').boundingBox();
  assert.ok((await page.locator('.guide').boundingBox()).y >= stage.y + stage.height);
  await button(page, 'Hint').click();
  await button(page, 'Do it').waitFor();
  assert.deepEqual(await violations(page), []);
  await page.keyboard.press('?');
  assert.match(
    await page.getByRole('dialog', { name: 'How to play' }).textContent(),
    /every castle.*Standing orders/s,
  );
  assert.deepEqual(await violations(page), []);
  await button(page, 'Menu').click();
  await button(page, 'Full screen').waitFor();
});

test('sound waits to be turned on, is rationed, rests while hidden and ends with the tag', async () => {
  const { page, requests, errors } = await open('autostart paused', { init: watchAudio });
  const audio = (states) =>
    page.waitForFunction((wanted) => `${window.contexts.map(({ state }) => state)}` === wanted, states);
  await page.evaluate((duel) => tag.newGame(duel), DUEL);
  await button(page, 'Menu').click();
  await button(page, 'Sound').waitFor();
  assert.ok(!requests.some((url) => url.includes('sound')));
  await button(page, 'Sound').click();
  await audio('running');
  const played = await page.evaluate(() => {
    // The audio clock is held, so that all three orders fall in one instant on any machine.
    Object.defineProperty(window.contexts[0], 'currentTime', { value: window.contexts[0].currentTime });
    for (let left = 3; left--;) tag.dispatch({ type: 'send', from: 0, to: 1, troops: { knight: 1 } });
    return played;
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

const blockStorage = () =>
  Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('Blocked', 'SecurityError');
    },
  });

for (const [rule, attributes, init, kept] of [
  ['are remembered', '', undefined, true],
  ['are not stored under storage-key="none"', 'storage-key="none"', undefined, false],
  ['still apply where storage is blocked', '', blockStorage, false],
]) {
  test(`the choices of sound, theme and language ${rule}`, async () => {
    const { page, errors } = await open(attributes, { init });
    const shell = page.locator('dukes-shell');
    const look = async () => [await shell.getAttribute('lang'), await shell.getAttribute('theme')];
    await button(page, 'Settings').click();
    await button(page, 'Sound').click();
    await page.locator('[name=theme]').selectOption('dark');
    await page.locator('[name=lang]').selectOption('fr');
    await button(page, 'Son').waitFor();
    assert.deepEqual(await look(), ['fr', 'dark']);
    if (!init) assert.equal((await stored(page)).length, Number(kept));
    await reload(page);
    assert.deepEqual(await look(), kept ? ['fr', 'dark'] : ['en', 'auto']);
    await button(page, /^(Settings|Réglages|Paramètres)$/).click();
    assert.equal(await button(page, /^(Sound|Son)$/).getAttribute('aria-pressed'), `${kept}`);
    assert.deepEqual(errors, []);
  });
}
