import assert from 'node:assert/strict';
import { test } from 'node:test';
import { violations } from './axe.js';
import {
  loseEndless,
  openTab,
  pair,
  playBriefly,
  requestAs,
  saveAs,
  serverSaves,
  shown,
  useDevices,
} from './online-account-support.js';
import { exported, reload } from './saves-support.js';
import { button } from './tag.js';

const HOSTILE = '<img src=x onerror=alert(1)>';

const { server, device } = useDevices();

test('a save is carried over, two of one name are both kept, and a damaged one harms nothing', async (t) => {
  const [{ page: first }, { page: second }] = [await device(t), await device(t)];
  await pair(first, second);
  await playBriefly(first, 'first');
  await serverSaves(first);
  await saveAs(first, HOSTILE);
  await shown(first, 'Saved on the server.');

  await serverSaves(second);
  await button(second, /^<img/).click();
  await second.waitForFunction(() => tag.snapshot);
  assert.equal(await exported(second), await exported(first));
  await second.evaluate(() => tag.step(5));
  await serverSaves(second);
  await second.locator('dukes-server-saves .entry').waitFor();
  const stored = () => server().then((running) => requestAs(second, running, '/saves'));
  const earlier = await stored();
  await saveAs(second, HOSTILE);
  await shown(second, 'That name is taken.');
  assert.deepEqual(await stored(), earlier);
  await second.locator('dukes-server-saves input').fill('Another');
  await button(second, 'Replace').waitFor({ state: 'detached' });
  await saveAs(second, HOSTILE);
  await button(second, 'Replace').click();
  await shown(second, 'Saved on the server.');
  assert.equal(await second.locator('dukes-server-saves .entry').count(), 1);

  await requestAs(first, await server(), '/saves', {
    mode: 'conquest',
    slot: 'Torn',
    text: '{"a',
    base: null,
  });
  await saveAs(first, HOSTILE);
  await shown(first, 'both are kept');
  await button(first, /:\d\d:\d\d.*Turn 30 .*This device’s copy/).waitFor();
  await button(first, /:\d\d:\d\d.*Turn 35 .*Another copy/).waitFor();
  assert.deepEqual(await violations(first), []);
  const before = await exported(first);
  await button(first, /^Torn/).click();
  await first.locator('dukes-server-saves .fault').waitFor();
  assert.equal(await exported(first), before);
  await button(first, 'Delete Torn').click();
  await button(first, 'Delete?').click();
  await button(first, /^Torn/).waitFor({ state: 'detached' });
  await button(first, /Another copy/).click();
  await first.locator('dukes-saves').waitFor({ state: 'detached' });
  assert.equal(await exported(first), await exported(second));
});

async function onIssuedSeed(page, start) {
  const isSeed = (answer) => answer.request().method() === 'POST' && answer.url().endsWith('/seeds');
  const [answer] = await Promise.all([page.waitForResponse(isSeed), start()]);
  await page.waitForFunction((seed) => tag.snapshot?.seed === seed, (await answer.json()).seed);
}

test('a ranked game begins on a seed from the server, is sent unasked, and stands on the board under a name that stays text', async (t) => {
  const { page, errors } = await device(t, `player-name="${HOSTILE}"`);
  await openTab(page, 'Leaderboards');
  await shown(page, 'No name stands here yet.');
  await onIssuedSeed(page, () => button(page, 'Play ranked endless').click());
  await loseEndless(page);
  await shown(page, 'Endless: rank 1');
  assert.deepEqual(await violations(page), []);

  await onIssuedSeed(page, () => page.locator('dukes-ending .primary').click());
  await page.evaluate(async () => (await tag.save('ranked'), tag.load('ranked')));
  await loseEndless(page);
  await shown(page, 'Endless: rank 1');
  await onIssuedSeed(page, () => page.locator('dukes-ending .primary').click());
  await loseEndless(page);
  await shown(page, 'Endless: rank 1');

  await reload(page);
  await openTab(page, 'Leaderboards');
  await page.locator('.boards').getByRole('button', { name: 'Endless' }).click();
  assert.equal(await page.locator('li.you bdi').textContent(), HOSTILE);
  assert.equal(await page.locator('img').count(), 0);
  assert.deepEqual(await violations(page), []);
  assert.deepEqual(errors, []);
});
