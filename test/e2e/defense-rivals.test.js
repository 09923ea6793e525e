import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SMALLEST, violations } from './axe.js';
import { opener, order, pointOf } from './defense-support.js';
import { useBrowser } from './support.js';
import { button, snapshot } from './tag.js';

const open = opener(useBrowser().openServed);
const shown = (page, selector, hasText) => page.locator(selector, { hasText }).waitFor();
const begin = (page, options) =>
  page.evaluate((more) => tag.newGame({ mission: 'endless', ...more }), options);
const forOther = async (page, command) =>
  assert.deepEqual(await page.evaluate((given) => tag.dispatch({ ...given, seat: 1 }), command), {
    ok: true,
  });

/** Both seats call wave after wave, and buy nothing more. */
const fall = (page) =>
  page.evaluate(async () => {
    while (tag.snapshot.status !== 'over') {
      if (tag.snapshot.phase === 'building')
        for (const seat of [0, 1]) await tag.dispatch({ type: 'startWave', seat });
      tag.step(200);
    }
  });

/** The buttons that are smaller than a finger, or reach beyond the page. */
const misfits = (page) =>
  page.locator('.duellists button, .raid button, .waiting').evaluateAll((buttons) =>
    buttons
      .filter((each) => {
        const { width, height, left, right, bottom } = each.getBoundingClientRect();
        return Math.min(width, height) < 44 || left < 0 || right > innerWidth || bottom > innerHeight;
      })
      .map((each) => each.textContent),
  );

test('a duellist sees the price and the gain, sends by key, is warned of attacks and told who won', async () => {
  const { page, errors, requests } = await open('autostart paused', { viewport: SMALLEST });
  assert.ok(!requests.some((url) => url.includes('rivals')), 'a lone player fetches none of it');
  await begin(page, { players: 2, duel: true });
  await shown(page, '.duellists', 'Rival');
  const before = await snapshot(page);
  const { gold, income } = before.numbers.raiders.goblin;
  await page.locator('.cursor').press('s');
  await page.locator('dukes-rival-field canvas').first().waitFor();
  await button(page, `Send Goblin ×5, ${5 * income} more gold after every wave, ${5 * gold} gold`).waitFor();
  assert.deepEqual([await misfits(page), await violations(page)], [[], []]);
  await page.keyboard.press('1');
  const after = await snapshot(page);
  assert.deepEqual(
    [after.sent, before.gold - after.gold, after.income.gold - before.income.gold],
    [{ goblin: 5 }, 5 * gold, 5 * income],
  );
  await page.keyboard.press('6');
  await shown(page, '.refusal', 'later wave');
  await page.keyboard.press('t');
  await page.locator('dukes-rival-field').waitFor({ state: 'detached' });

  await forOther(page, { type: 'send', kind: 'goblin', count: 30 });
  await shown(page, '.note', 'Rival attacks you in wave 1: Goblin ×30');
  await button(page, /^Goblin ×50/).waitFor();
  await order(page, 'startWave-').click();
  await button(page, 'Waiting for Rival').waitFor();
  await fall(page);
  await shown(page, '.dialog', 'Rival won the duel in wave 1.');
  assert.deepEqual([await violations(page), errors], [[], []]);
  await page.close();
});

test('allies see whose building is whose and who is ready, and their end is no part of the campaign', async () => {
  const { page, errors } = await open('autostart paused', { viewport: SMALLEST });
  await begin(page, { players: 2 });
  await forOther(page, { type: 'build', kind: 'archery', x: 8, y: 3 });
  await forOther(page, { type: 'startWave' });
  await shown(page, '.allies .nameplate:has(.tick)', 'Ally');
  await page.mouse.click(...(await pointOf(page, { x: 8, y: 3 })));
  await shown(page, '.owner', 'Ally');
  const counts = ['.seal', '.ally-flag', '.inspector'].map((selector) => page.locator(selector).count());
  assert.deepEqual([await Promise.all(counts), await violations(page)], [[1, 1, 0], []]);
  await fall(page);
  await shown(page, '.dialog', 'beaten together');
  assert.doesNotMatch(await page.locator('.dialog').innerText(), /campaign|best|Defeat/i);
  const stored = await page.evaluate(() => Object.keys(localStorage));
  assert.deepEqual([stored.filter((key) => key.includes('campaign')), errors], [[], []]);
  await page.close();
});

test('a spectator of a duel sees both fields and neither purse', async () => {
  const { page } = await open('spectate autostart paused');
  await begin(page, { players: 2, duel: true });
  await shown(page, '.duellists', 'Player 2');
  const [left, right] = await Promise.all(
    [0, 1].map((at) => page.locator('dukes-battlefield').nth(at).boundingBox()),
  );
  assert.ok(left.width > 0 && right.width > 0 && left.x + left.width <= right.x);
  assert.equal(await page.locator('.status .gold').isVisible(), false);
  await page.close();
});
