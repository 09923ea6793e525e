import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BOSSES } from '../../src/games/defense/rules/kinds.ts';
import { LANGUAGES } from '../../src/runtime/language.ts';
import { SMALLEST, violations, WIDE } from './axe.js';
import { advisedUntil, opener, pointOf, snapshot } from './defense-support.js';
import { useBrowser } from './support.js';

const open = opener(useBrowser().openServed);
const SIZES = [SMALLEST, { width: 360, height: 640 }, { width: 640, height: 480 }, WIDE];
const SAVES = {
  'before the last wave': advisedUntil(9, (now) => now.phase === 'building' && now.wave === now.waves - 1),
  'under the boss': advisedUntil(9, (now) => now.enemies.some(({ kind }) => BOSSES.includes(kind))),
};

/** What leaves the scene or its own box, or is too small for a finger. */
const misfits = (page) =>
  page.locator('dukes-defense').evaluate((scene) => {
    const box = scene.getBoundingClientRect();
    const parts = '.orders button, .stock, .stock > *, .errand, .caption, .inspector p, .boss, .wave, .lines';
    return [...scene.querySelectorAll(parts)]
      .filter((part) => {
        const { left, right, top, bottom, width, height } = part.getBoundingClientRect();
        const outside = left < box.left || right > box.right || top < box.top || bottom > box.bottom;
        const spills = part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 2;
        return width && (outside || spills || (part.matches('button') && Math.min(width, height) < 44));
      })
      .map((part) => `${part.dataset.order ?? part.className}: ${part.textContent.trim().slice(0, 40)}`);
  });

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
      await page.evaluate((lang) => (tag.lang = lang), language);
      await page.locator(`dukes-shell[lang=${language}]`).waitFor();
      const fields = new Set();
      for await (const panel of panels(page)) {
        found.push(...(await misfits(page)).map((text) => `${size.width} ${language} ${panel}: ${text}`));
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
