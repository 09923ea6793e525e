import assert from 'node:assert/strict';
import { test } from 'node:test';
import { faultlessPage, focusReaches, listen, SMALLEST, violations, WIDE } from './axe.js';
import { begin, REALM } from './conquest-support.js';
import { screens } from './screens.js';
import { useBrowser } from './support.js';
import { DUEL, whenReady } from './tag.js';

const { openFile, openServed } = useBrowser();
const [HOME, RIVAL, NEUTRAL] = REALM.castles;
const hears = (page, words) => page.waitForFunction((w) => window.spoken.join().includes(w), words);

for (const viewport of [WIDE, SMALLEST]) {
  test(`axe-core finds nothing on any screen, in either theme, ${viewport.width} pixels wide`, async () => {
    const { page } = await whenReady(openServed(faultlessPage(), { viewport }));
    const found = [];
    for await (const screen of screens(page))
      found.push(...(await violations(page)).map((line) => `${screen}, ${line}`));
    assert.equal(found.join('\n'), '');
  });
}

test('a game is played from the title to victory and a rematch by keyboard, and is told aloud', async () => {
  const files = { '/duel.json': JSON.stringify(DUEL) };
  const html = faultlessPage('src="duel.json" turn-duration="10" storage-key="none"');
  const { page, errors } = await whenReady(openServed(html, { files }));
  const press = async (key, selector) => {
    await page.keyboard.press(key);
    await focusReaches(page, selector);
  };
  await page.locator('dukes-title .primary').waitFor();
  await listen(page);
  // The rival must not raise an army while a slow machine presses keys.
  await page.evaluate(() => tag.addEventListener('dukes-start', () => setTimeout(() => tag.pause())));
  for (let left = await page.locator('.modes button').count(); left--;) await press('Tab', '.modes button');
  await press('Tab', 'dukes-title .primary');
  await press('Enter', '[data-castle="0"]');
  await page.locator('[aria-live=polite]').getByText('Paused').waitFor();
  await press('1', '[data-castle="0"]');
  await hears(page, '1 in the queue');
  await press('Escape', 'dukes-menu .primary');
  await press('Escape', '[data-castle="0"]');
  await press('Enter', '[role=dialog]');
  await press('Enter', '[data-castle="0"]');
  await hears(page, 'use the arrows and Enter');
  await press('ArrowRight', '[aria-label^=Montclair]');
  await press('Enter', '[role=dialog]');
  for (const key of '222') await press(key, '[role=dialog]');
  await hears(page, 'Knight: 3 of 3');
  await press('Enter', '[data-castle="0"]');
  await hears(page, 'Troops are on the road.');
  await press('Space', 'dukes-ending [role=dialog]');
  await hears(page, 'Victory');
  await press('Tab', '[aria-label=Close]');
  await press('Tab', 'dukes-ending .primary');
  await press('Enter', '[data-castle="0"]');
  assert.equal(await page.evaluate(() => tag.snapshot.status), 'playing');
  assert.deepEqual(errors, []);
});

test('the map explains its keys, and each castle is a button that tells its holder and strength', async () => {
  const { page, read } = await begin(openFile);
  const map = page.getByRole('application', { name: 'Map of the realm' });
  const [own, rival, neutral] = (await read('snapshot')).castles.map(({ dukeName }) => dukeName);
  for (const name of [
    `Aubelle, yours, ${own}, level 1, 8 troops`,
    `Brissac, held by ${rival}, level 1, 0 troops`,
    `Corbeil, neutral, ${neutral}, level 2, 2 troops`,
  ])
    await map.getByRole('button', { name, exact: true }).waitFor();
  assert.match(await map.getAttribute('aria-description'), /Arrows.*Enter.*Space/);
  assert.equal(await map.locator('[tabindex="0"]').count(), 1);
});

test('attacks and captures are announced politely', async () => {
  const castles = [
    { ...HOME, troops: {} },
    { ...RIVAL, troops: { knight: 99 } },
    { ...NEUTRAL, owner: 0 },
  ];
  const { page, tag } = await begin(openFile, { ...REALM, castles });
  await listen(page);
  await tag.evaluate(async (game) => {
    while (game.snapshot.castles.filter(({ owner }) => owner === 0).length > 1) {
      game.step();
      await Promise.resolve();
    }
  });
  await hears(page, 'marches on');
  await hears(page, 'You have lost');
  assert.equal(await page.getByRole('log').getAttribute('aria-live'), 'polite');
  assert.equal(await page.locator('[aria-live=assertive], [role=alert]').count(), 0);
});

test('however fast a crowded war goes, a topic comes up once in five seconds', async () => {
  const dukes = ['human', ...Array(15).fill('classic')];
  const crowded = { seed: 'crowd', gridWidth: 300, gridHeight: 200, neutrals: 60, dukes };
  const init = () => (performance.now = () => window.now ?? 0);
  const { page, tag } = await begin(openFile, crowded, { init });
  await listen(page);
  const play = (captures) =>
    tag.evaluate(async (game, left) => {
      game.addEventListener('dukes-capture', () => left--);
      while (left > 0 && game.snapshot.turn < 20_000) {
        game.step(5);
        await Promise.resolve();
      }
      await new Promise(requestAnimationFrame);
      return window.spoken.filter((line) => line.includes(' takes ')).length;
    }, captures);
  assert.equal(await play(8), 1);
  await page.evaluate(() => (window.now = 5000));
  assert.equal(await play(8), 2);
});

test('at ×8 the name of the control in focus holds still, and a pause brings it up to date', async () => {
  const castles = [{ ...HOME, gold: 90_000 }, NEUTRAL];
  const { page, tag, castle, button, read } = await begin(openFile, { ...REALM, dukes: ['human'], castles });
  const namesOver = (control, turns) =>
    control.evaluate(async (focused, count) => {
      const game = focused.getRootNode().host;
      const end = game.snapshot.turn + count;
      const names = new Set();
      focused.focus();
      game.resume();
      while (game.snapshot.turn < end) {
        await new Promise(requestAnimationFrame);
        names.add(focused.ariaLabel);
      }
      game.pause();
      return names.size;
    }, turns);
  await page.getByRole('button', { name: '×8' }).click();
  await castle('Aubelle').click();
  await tag.evaluate((game) => {
    for (let left = 60; left--;) void game.dispatch({ type: 'train', castle: 0, troop: 'spearman' });
  });
  assert.equal(await namesOver(castle('Aubelle'), 20), 1);
  const { spearman } = (await read('snapshot')).castles[0].troops;
  assert.ok(spearman > HOME.troops.spearman);
  await castle(`Aubelle.* ${spearman + 3} troops`).waitFor();
  assert.equal(await namesOver(button(/^Remove Spearman/).first(), 20), 1);
});

test('in forced colours the castles stay uncovered, and the chosen speed still stands out', async () => {
  const { page, castle } = await begin(openFile, REALM, { forcedColors: 'active' });
  const style = (locator, name) => locator.evaluate((element, key) => getComputedStyle(element)[key], name);
  assert.match(await style(castle('Aubelle'), 'backgroundColor'), /, 0\)$/);
  const speed = (pressed) =>
    style(page.locator(`.speeds [aria-pressed=${pressed}]`).first(), 'textDecorationLine');
  assert.notEqual(await speed(true), await speed(false));
});

test('with reduced motion, a battle moves nothing smoothly', async () => {
  const glides = async (reducedMotion) => {
    const { tag } = await begin(openFile, REALM, { reducedMotion });
    return tag.evaluate(async (game) => {
      await game.dispatch({ type: 'send', from: 0, to: 1, troops: { knight: 2 } });
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      // The effects are downloaded at the first battle.
      const shown = new Promise((seen) =>
        new MutationObserver(seen).observe(game.shadowRoot.querySelector('.effects'), { childList: true }),
      );
      while (game.snapshot.castles[1].owner) game.step();
      await shown;
      const smooth = ({ effect }) => effect.getKeyframes().some(({ easing }) => !easing.startsWith('steps'));
      return game.shadowRoot.getAnimations().filter(smooth).length;
    });
  };
  assert.ok((await glides('no-preference')) > 0);
  assert.equal(await glides('reduce'), 0);
});
