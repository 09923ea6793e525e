import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BOSSES } from '../../src/games/defense/rules/kinds.ts';
import { LANGUAGES } from '../../src/runtime/language.ts';
import { SMALLEST, violations, WIDE } from './axe.js';
import { advisedUntil, opener, pointOf } from './defense-support.js';
import { misfits, speak } from './fit.js';
import { useBrowser } from './support.js';
import { snapshot } from './tag.js';

const open = opener(useBrowser().openServed);
const SIZES = [SMALLEST, { width: 360, height: 640 }, { width: 640, height: 480 }, WIDE];
const SAVES = {
  'before the last wave': advisedUntil(9, (now) => now.phase === 'building' && now.wave === now.waves - 1),
  'under the boss': advisedUntil(9, (now) => now.enemies.some(({ kind }) => BOSSES.includes(kind))),
};

const FIT = {
  scene: 'dukes-defense',
  parts: '.orders button, .stock, .stock > *, .errand, .caption, .inspector p, .boss, .wave, .lines',
};

/** Brings up each shelf and then a tower, in a building phase and in battle. */
async function* panels(page, keys = 'tbawe') {
  for (const [moment, save] of Object.entries(SAVES)) {
    await page.evaluate((text) => tag.importGame(text), save);
    await page.locator('.cursor').focus();
    // The shelves hold the same in both phases.
    for (const key of moment === 'under the boss' ? 'e' : keys) {
      await page.keyboard.press(key);
      await page.locator('.shelf.open button').last().focus();
      yield `${moment}, shelf ${key}`;
    }
    await page.mouse.click(...(await pointOf(page, (await snapshot(page)).towers[0])));
    await page.locator('.inspector').waitFor();
    yield `${moment}, tower`;
  }
}

test('in the last mission nothing overflows and the field keeps its size, in any box and language', async () => {
  const { page, errors } = await open('autostart paused', { reducedMotion: 'reduce' });
  const found = [];
  for (const size of SIZES)
    // German runs longest. The others are tried where space is shortest.
    for (const language of size === SMALLEST ? LANGUAGES : ['de']) {
      await page.setViewportSize(size);
      await speak(page, language);
      const fields = new Set();
      for await (const panel of panels(page)) {
        found.push(
          ...(await misfits(page, FIT)).map((text) => `${size.width} ${language} ${panel}: ${text}`),
        );
        fields.add(JSON.stringify(await page.locator('dukes-battlefield').boundingBox()));
      }
      assert.equal(fields.size, 1, [...fields].join());
    }
  assert.equal(found.join('\n'), '');
  assert.deepEqual(errors, []);
  await page.close();
});

test('the controls pass axe in both themes', async () => {
  const { page } = await open('autostart paused', { reducedMotion: 'reduce' });
  for (const size of [WIDE, SMALLEST]) {
    await page.setViewportSize(size);
    for await (const panel of panels(page, 'e')) assert.deepEqual(await violations(page), [], panel);
  }
  await page.close();
});
