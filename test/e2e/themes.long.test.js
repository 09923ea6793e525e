import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { faultlessPage, violations } from './axe.js';
import { useOnline } from './online-support.js';
import { button, whenReady } from './tag.js';
import { pixelShare, warmStyles } from './theme-probes.js';
import { mainScreens, MODES, SCENES, settled, showMidGame } from './theme-screens.js';

const NEON = readFileSync('demo/themes/neon.css', 'utf8');
const { openServed, enter } = useOnline();

/** What keeps its natural colour in any theme. */
const NATURAL = [
  // The skin, leather, timber and bone of quest's characters, and of defense's figures and buildings.
  'dukes-battle .fighter',
  'svg.figure',
  'svg.portrait',
  // The faces of dukedom's peasants.
  'dukes-estate .skin',
].join();

const MAGENTA = [255, 0, 255];

async function open(mode, css = '', theme = 'light') {
  const html = `<link rel="stylesheet" href="theme.css">${faultlessPage(`mode="${mode}" theme="${theme}" paused`)}`;
  const options = { files: { '/theme.css': css }, viewport: { width: 900, height: 600 } };
  return (await whenReady(openServed(html, options))).page;
}

const contrastFaults = async (page) =>
  (await violations(page)).filter((line) => line.includes('color-contrast'));

/** Sets one property on the tag in play, and gives the share of the scene that it turned magenta. */
async function turnedMagenta(page, mode, property) {
  const before = await pixelShare(page, SCENES[mode], MAGENTA);
  await page.evaluate((name) => tag.style.setProperty(name, '#f0f'), property);
  await settled(page, SCENES[mode]);
  const after = await pixelShare(page, SCENES[mode], MAGENTA);
  await page.evaluate((name) => tag.style.removeProperty(name), property);
  await settled(page, SCENES[mode]);
  return after - before;
}

test('the neon theme is public properties and nothing else', () => {
  const [{ cssProperties }] = JSON.parse(readFileSync('custom-elements.json', 'utf8'))
    .modules.flatMap(({ declarations }) => declarations)
    .filter(({ tagName }) => tagName === 'dukes-of-the-realm');
  const set = [...NEON.matchAll(/^ +([\w-]+): /gm)].map(([, name]) => name.replace(/npc-\d+/, 'npc-1'));
  assert.deepEqual(new Set(set), new Set(cssProperties.map(({ name }) => name)));
  assert.doesNotMatch(NEON, /::part/);
});

for (const mode of MODES) {
  describe(mode, () => {
    test('is full of brown and gold by default', async () => {
      const page = await open(mode);
      await showMidGame(page, mode);
      assert.ok((await warmStyles(page, NATURAL)).length > 20);
      assert.ok((await pixelShare(page, SCENES[mode])) > 0.05);
    });

    for (const theme of ['dark', 'light']) {
      test(`has no brown or gold under the neon theme, with theme="${theme}"`, async (t) => {
        const page = await open(mode, NEON, theme);
        for await (const screen of mainScreens(page, mode)) {
          assert.deepEqual(await warmStyles(page, NATURAL), [], screen);
          // Conquest's map has a stricter test, below.
          if (mode === 'conquest') continue;
          const share = await pixelShare(page, '#tag');
          t.diagnostic(`${screen}: ${(share * 100).toFixed(2)}% of the pixels`);
          // The title of quest shows a goblin in a leather tunic.
          assert.ok(share < (mode === 'quest' ? 0.02 : 0.005), `${screen}: ${share} of the pixels`);
        }
      });
    }

    for (const [name, css] of [
      ['the neon theme', NEON],
      ['a white trim', ':root { --dukes-trim: #fff }'],
      ['a black trim', ':root { --dukes-trim: #000 }'],
    ]) {
      test(`keeps its text readable under ${name}`, async () => {
        const page = await open(mode, css);
        for await (const screen of mainScreens(page, mode))
          assert.deepEqual(await contrastFaults(page), [], screen);
      });
    }

    test('shows a new frame, trim or player’s colour at once, unmixed', async () => {
      const page = await open(mode);
      await showMidGame(page, mode);
      for (const [property, least] of [
        ['--dukes-frame', 0.005],
        ['--dukes-trim', 0.001],
        ['--dukes-player-color', 0.0005],
      ]) {
        const share = await turnedMagenta(page, mode, property);
        assert.ok(share > least, `${property}: ${share} of the scene`);
      }
    });

    test('sets every heading in the heading font, and other text in the plain one', async () => {
      const page = await open(mode, ':root { --dukes-heading-font: cursive; --dukes-font: monospace }');
      const fontsOf = async (selector) =>
        page.locator(selector).evaluateAll((all) => all.map((one) => getComputedStyle(one).fontFamily));
      const headings = [];
      for await (const screen of mainScreens(page, mode)) {
        headings.push(...(await fontsOf('h2, h3')));
        assert.deepEqual(new Set(await fontsOf('dukes-shell')), new Set(['monospace']), screen);
      }
      assert.deepEqual(new Set(headings), new Set(['cursive']));
    });
  });
}

for (const theme of ['dark', 'light']) {
  test(`conquest’s map has no brown or gold under the neon theme, with theme="${theme}"`, async (t) => {
    const page = await open('conquest', NEON, theme);
    await showMidGame(page, 'conquest');
    const share = await pixelShare(page, SCENES.conquest);
    t.diagnostic(`${(share * 100).toFixed(3)}% of the pixels`);
    assert.ok(share < 0.0005, `${share} of the pixels`);
  });
}

test('the online screens have no brown or gold under the neon theme', async (t) => {
  const { page } = await enter(t, 'theme="dark"');
  await page.addStyleTag({ content: NEON });
  async function check(selector) {
    await settled(page, selector);
    assert.deepEqual(await warmStyles(page), [], selector);
    assert.deepEqual(await contrastFaults(page), [], selector);
  }
  await button(page, 'Play online').click();
  await check('dukes-gate .primary');
  await button(page, 'Make a room').click();
  await check('dukes-gate select');
  await button(page, 'Open the room').click();
  await check('dukes-lobby .primary');
});

for (const hero of ['assassin', 'wizard']) {
  test(`quest’s ${hero} wears the player’s colour too`, async () => {
    const page = await open('quest');
    await showMidGame(page, 'quest', { hero });
    assert.ok((await turnedMagenta(page, 'quest', '--dukes-player-color')) > 0.005);
  });
}

test('dukedom’s rivals fly their colours', async () => {
  const page = await open('dukedom');
  await showMidGame(page, 'dukedom');
  for (const rival of [1, 2, 3, 4])
    assert.ok((await turnedMagenta(page, 'dukedom', `--dukes-npc-${rival}-color`)) > 0, `rival ${rival}`);
});

test('a new trim is painted on the map’s canvas, while the game stands still', async () => {
  const page = await open('conquest');
  await showMidGame(page, 'conquest');
  const picture = () =>
    page
      .locator('dukes-map canvas')
      .last()
      .evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await page.evaluate(() => tag.style.setProperty('--dukes-trim', '#f0f'));
  await settled(page, SCENES.conquest);
  assert.notEqual(await picture(), before);
});
