import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { restoreGame } from '../../src/engine.ts';
import { faultlessPage, focusReaches, SMALLEST, violations } from './axe.js';
import { continued, exported, outcome, reload } from './saves-support.js';
import { ROOT, useBrowser } from './support.js';
import { button, embed, heard, snapshot, whenReady } from './tag.js';

const FROZEN = readFileSync(join(ROOT, 'test/games/defense/campaign/campaign-1.json'), 'utf8');

const { openServed } = useBrowser();
const open = (attributes = '') =>
  whenReady(openServed(embed(`mode="defense" ${attributes}`), { viewport: SMALLEST }));
const sitesWon = async (page) => (
  await page.locator('.site.next').waitFor(),
  page.locator('.site.won').count()
);
const begun = (page, mission) => page.waitForFunction((wanted) => tag.snapshot?.mission === wanted, mission);

/** Has the advisor play the battle outside the page, and hands it back a few turns before its end. */
async function fightNearlyOut(page) {
  const game = restoreGame(await exported(page));
  let late;
  while (!game.over) {
    for (let order; (order = game.suggest()) && game.dispatch(order).ok;);
    const { wave, waves, coming } = game.snapshot();
    if (wave === waves && !coming) late = game.serialize();
    game.step(20);
  }
  await page.evaluate((text) => (tag.pause(), tag.importGame(text)), late);
}

async function fight(page) {
  await fightNearlyOut(page);
  await page.evaluate(() => tag.step(20));
}

/** Writes over every stored item whose key matches, or adds the campaign's; gives all that was there. */
const tamper = (page, pattern, text) =>
  page.evaluate(
    async ([wanted, spoilt]) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('dukes-of-the-realm'));
      const items = database.transaction('saves', 'readwrite').objectStore('saves');
      const [keys, values] = [await done(items.getAllKeys()), await done(items.getAll())];
      for (const key of new Set([...keys, '["/#tag","defense-campaign","slot",""]']))
        if (wanted && key.includes(wanted)) await done(items.put({ text: spoilt, savedAt: Date.now() }, key));
      database.close();
      return values.map((value) => value.text);
    },
    [pattern, text],
  );

/** Opens the map of a campaign that was stored as `text`. */
async function withCampaign({ page }, text = FROZEN) {
  await page.locator('dukes-title .primary').click();
  await page.locator('dukes-campaign').waitFor();
  await tamper(page, 'campaign","slot', text);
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
  await page.evaluate(() => ((navigator.locks.request = () => new Promise(() => {})), tag.step(20)));
  assert.equal((await heard(page, 'gameover'))[0].outcome, 'won');
  await page.locator('.defense-tale', { hasText: /\+\d laurel/ }).waitFor();
  assert.equal(await page.locator('dukes-ending .primary').textContent(), 'Campaign map');

  await reload(page);
  await tamper(page, '"defense",', '{"format":');
  assert.equal(await outcome(page, 'load'), 'truncated');
  await button(page, 'Dismiss').click();
  await button(page, 'Play').click();
  assert.equal(await sitesWon(page), 1);

  await button(page, /^Technology/).click();
  await button(page, /Masonry/).click();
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

test('neither a spectated victory nor a mission out of turn advances the campaign', async () => {
  const { page } = await open('spectate autostart paused');
  await page.evaluate(() => tag.step(30_000));
  assert.equal((await snapshot(page)).ending, 'victory');
  await page.evaluate(() =>
    Object.assign(tag, { spectate: false, mission: 2, difficulty: 'easy' }).newGame(),
  );
  assert.ok((await snapshot(page)).bonus.wallHp);
  await fight(page);
  assert.equal((await snapshot(page)).ending, 'victory');
  await page.getByText('Fought outside your campaign').waitFor();
  await page.evaluate(() => (tag.mission = null));
  await button(page, 'Campaign map').click();
  assert.equal(await sitesWon(page), 0);
});

test('the last victory tells the epilogue, and no lost battle does', async () => {
  const { page } = await open('autostart paused mission="9" difficulty="easy"');
  const epilogue = page.locator('.defense-tale', { hasText: 'The crater is cold' });
  await fight(page);
  await epilogue.waitFor();
  await page.evaluate(async () => {
    await tag.newGame();
    while (!tag.snapshot.outcome) await tag.dispatch({ type: 'startWave' }).then(() => tag.step(2000));
  });
  await page.locator('.defense-tale', { hasText: 'fell in wave' }).waitFor();
  assert.equal(await epilogue.count(), 0);
});

test('`storage-key="none"` keeps the campaign for the visit, and stores nothing', async () => {
  const { page } = await open('autostart paused storage-key="none"');
  await fight(page);
  await button(page, 'Campaign map').click();
  assert.equal(await sitesWon(page), 1);
  assert.deepEqual(await page.evaluate(async () => [localStorage.length, await indexedDB.databases()]), [
    0,
    [],
  ]);
  assert.deepEqual(await heard(page, 'error'), []);
});

test('a newer campaign is reported and set aside', async () => {
  const visit = await open();
  const newer = FROZEN.replace('"version":1', '"version":2');
  await withCampaign(visit, newer);
  await visit.page.getByRole('alert').getByText('from a newer release').waitFor();
  assert.ok((await tamper(visit.page)).includes(newer));
});

test('the daily game is endless, and the same whatever the campaign', async () => {
  const visit = await open();
  const daily = async () => {
    await button(visit.page, 'Daily game').click();
    await begun(visit.page, 'endless');
    return { ...JSON.parse(await exported(visit.page)).state, seed: null, random: null };
  };
  const first = await daily();
  await reload(visit.page);
  await withCampaign(visit, FROZEN.replace('320', '9000'));
  await button(visit.page, 'Title screen').click();
  assert.deepEqual(await daily(), first);
});

test('the campaign passes axe in the smallest box, and is begun anew by keys, once confirmed', async () => {
  const visit = await whenReady(openServed(faultlessPage('mode="defense"'), { viewport: SMALLEST }));
  const { page } = visit;
  await withCampaign(visit);
  await focusReaches(page, '.ways .primary');
  assert.deepEqual(await violations(page), []);
  await page.keyboard.press('Enter');
  await focusReaches(page, '.page .primary');
  assert.deepEqual(await violations(page), []);
  await page.keyboard.press('Escape');
  await focusReaches(page, '.ways .primary');
  for (const tab of [/^Technology/, 'Heroes']) {
    await button(page, tab).press('Enter');
    assert.deepEqual(await violations(page), []);
  }
  await button(page, 'Begin the campaign anew').press('Enter');
  await button(page, 'Keep my campaign').press('Enter');
  assert.ok((await tamper(page)).includes(FROZEN));
  await button(page, 'Begin the campaign anew').press('Enter');
  await button(page, 'Erase it').press('Enter');
  await page.locator('.site.next[data-mission="1"]').waitFor();
});
