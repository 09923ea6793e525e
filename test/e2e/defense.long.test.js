import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { overwriteStored, saveNearEnd } from '../games/defense/campaign/support.js';
import { SMALLEST } from '../support/sizes.js';
import { continued, exported, outcome, reload } from './saves-support.js';
import { ROOT, useBrowser } from './support.js';
import { button, embed, heard, snapshot, whenReady } from './tag.js';

const FROZEN = readFileSync(join(ROOT, 'test/games/defense/campaign/campaign-1.json'), 'utf8');

const { openServed } = useBrowser();
const open = (attributes = '') =>
  whenReady(openServed(embed(`mode="defense" ${attributes}`), { viewport: SMALLEST }));
const begun = (page, mission) => page.waitForFunction((wanted) => tag.snapshot?.mission === wanted, mission);

async function sitesWon(page) {
  await page.locator('.site.next').waitFor();
  return page.locator('.site.won').count();
}

/** Leaves the battle paused, within 20 turns of its end. */
async function fightNearlyOut(page) {
  await page.evaluate(() => tag.pause());
  await page.evaluate((text) => tag.importGame(text), saveNearEnd(await exported(page)));
}

/** Opens the map of the frozen campaign. */
async function withCampaign({ page }) {
  await page.locator('dukes-title .primary').click();
  await page.locator('dukes-campaign').waitFor();
  await page.evaluate(overwriteStored, { matching: 'campaign","slot', text: FROZEN });
  await reload(page);
  await page.locator('dukes-title .primary').click();
}

test('a first victory leads to the map, and outlives a page that closes on it and a damaged save', async () => {
  const { page, errors } = await open();
  await button(page, 'Play').click();
  await button(page, 'To battle').click();
  await begun(page, 1);
  await page.evaluate(() => tag.save());
  await fightNearlyOut(page);
  // From here on the database never answers, as for a page that is closing.
  await page.evaluate(() => {
    navigator.locks.request = () => new Promise(() => {});
    tag.step(20);
  });
  assert.equal((await heard(page, 'gameover'))[0].outcome, 'won');
  await page.locator('.defense-summary', { hasText: /\+\d laurel/ }).waitFor();
  assert.equal(await page.locator('dukes-ending .primary').textContent(), 'Campaign map');

  await reload(page);
  await page.evaluate(overwriteStored, { matching: '"defense",', text: '{"format":' });
  assert.equal(await outcome(page, 'load'), 'truncated');
  await button(page, 'Dismiss').click();
  await button(page, 'Play').click();
  assert.equal(await sitesWon(page), 1);

  await button(page, /^Technology/).click();
  await button(page, /Masonry/).click();
  await button(page, /Masonry.*Press again/).press('Enter');
  await page.locator('[data-tech=masonry].known').waitFor();
  await button(page, 'Map').click();
  await button(page, '2. Two Fords').click();
  await button(page, 'Hard').click();
  await button(page, 'To battle').click();
  await begun(page, 2);
  const { difficulty, bonus, experience } = await snapshot(page);
  assert.deepEqual([difficulty, bonus.wallHp > 0, experience.paladin > 0], ['hard', true, true]);
  assert.deepEqual(errors, []);
});

test('a battle continues mid-wave, is tried again after a defeat, and replays to the same end', async () => {
  const visit = await open();
  const { page } = visit;
  await withCampaign(visit);
  await button(page, '5. Red Dunes').click();
  await button(page, 'To battle').click();
  await begun(page, 5);
  await page.evaluate(() => tag.pause());
  await page.evaluate(() => tag.dispatch({ type: 'startWave' }).then(() => tag.step(200)));
  assert.ok((await snapshot(page)).enemies.length);
  const left = await exported(page);
  await page.waitForFunction(() => Object.values(localStorage).some((item) => item.startsWith('["[')));
  await reload(page);
  assert.equal(await continued(page), left);

  await page.evaluate(async () => {
    while (!tag.snapshot.outcome) await tag.dispatch({ type: 'startWave' }).then(() => tag.step(2000));
  });
  const end = await snapshot(page);
  assert.equal(end.outcome, 'lost');
  await button(page, 'Watch replay').click();
  await page.getByRole('slider').press('End');
  assert.deepEqual(await snapshot(page), end);
  await page.locator('dukes-replay-bar > button').last().click();
  await page.locator('dukes-ending .primary', { hasText: 'Play again' }).click();
  await page.waitForFunction(() => tag.snapshot.mission === 5 && !tag.snapshot.turn);
  await button(page, 'Menu').click();
  await button(page, 'Campaign map').click();
  assert.equal(await sitesWon(page), 4);
});

test('`storage-key="none"` keeps the campaign for the visit, and stores nothing', async () => {
  const { page } = await open('autostart paused storage-key="none"');
  await fightNearlyOut(page);
  await page.evaluate(() => tag.step(20));
  await button(page, 'Campaign map').click();
  assert.equal(await sitesWon(page), 1);
  assert.deepEqual(await page.evaluate(async () => [localStorage.length, await indexedDB.databases()]), [
    0,
    [],
  ]);
  assert.deepEqual(await heard(page, 'error'), []);
});
