import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createGame, restoreGame } from '../../src/engine.ts';
import { fileOf } from './chunks.js';
import { downloadsEnd, exported, playAndFile, reload } from './saves-support.js';
import { useBrowser } from './support.js';
import { button, embed, heard, whenReady } from './tag.js';

const { openServed } = useBrowser();
const open = (attributes) => whenReady(openServed(embed(attributes)));
const FULL_RULES = fileOf('src/games/conquest/npc/any-npc.ts');
const MASTERS = 'difficulty="master" seed="m" paused';

/** The save of the engine's game against three masters, after some turns. */
function engineAfter(turns) {
  const game = createGame('conquest', { seed: 'm', dukes: ['human', 'master', 'master', 'master'] });
  game.step(turns);
  return game.serialize();
}

const step = (page, turns) => page.evaluate((count) => tag.step(count), turns);

test('a default game downloads no master', async () => {
  const { page, requests } = await open('paused');
  await button(page, 'Play').click();
  await page.locator('.guide').waitFor();
  await playAndFile(page, 50);
  await downloadsEnd(page);
  assert.notEqual(FULL_RULES, 'dukes-of-the-realm.js');
  assert.equal(requests.join().includes(FULL_RULES), false);
});

test('masters in a page give the orders that they give in the engine, before and after a reload', async () => {
  const { page, errors } = await open(`${MASTERS} autostart`);
  await playAndFile(page, 53);
  assert.equal(await exported(page), engineAfter(53));
  await reload(page);
  await step(page, 847);
  assert.match(await exported(page), /"type":"send"/);
  assert.equal(await exported(page), engineAfter(900));
  assert.deepEqual(errors, []);
});

test('a script’s masters and an old save’s opponents play as they do in the engine', async () => {
  const { page } = await open('paused');
  await page.evaluate(() => tag.newGame({ seed: 'm', dukes: ['human', 'master', 'master', 'master'] }));
  await step(page, 450);
  assert.equal(await exported(page), engineAfter(450));

  const save = readFileSync(new URL('../engine/samples/conquest-1.json', import.meta.url), 'utf8');
  const game = restoreGame(save);
  game.step(300);
  await page.evaluate((text) => tag.importGame(text), save);
  await step(page, 300);
  assert.equal(await exported(page), game.serialize());
});

test('if the master fails to download, no game begins until Try again brings it', async () => {
  const { page } = await open(MASTERS);
  await page.route(`**/${FULL_RULES}`, (route) => route.abort());
  await button(page, 'Play').click();
  await button(page, 'Try again').waitFor();
  assert.deepEqual(await heard(page, 'start'), []);
  assert.equal((await heard(page, 'error'))[0].code, 'download-failed');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await page.waitForFunction(() => tag.snapshot);
  await step(page, 300);
  const controllers = await page.evaluate(() => tag.snapshot.dukes.map(({ controller }) => controller));
  assert.deepEqual(controllers, ['human', 'master', 'master', 'master']);
});
