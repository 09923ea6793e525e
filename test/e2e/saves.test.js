import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import {
  continued,
  downloadsEnd,
  exported,
  outcome,
  playAndFile,
  reload,
  secondTab,
} from './saves-support.js';
import { partsWith, SCRIPT, useBrowser } from './support.js';
import { button, embed, heard, whenReady } from './tag.js';

const { openServed } = useBrowser();
const open = (attributes, options) => whenReady(openServed(embed(attributes), options));
/** Where localforage is, known by the name of its driver. */
const STORAGE_PART = partsWith('asyncStorage');

/** Plays three seconds of a running game in fake time, too few for a periodic autosave. Gives the turn reached. */
async function playAMoment(page) {
  await page.waitForFunction(() => tag.running);
  await page.clock.runFor(2000);
  await downloadsEnd(page);
  await page.clock.runFor(1000);
  return page.evaluate(() => tag.snapshot.turn);
}

test('Continue is offered without downloading storage, and opens the game as it was left', async () => {
  const { page, requests, errors } = await open('paused');
  assert.equal(await button(page, 'Continue').count(), 0);
  await page.evaluate(() => tag.newGame());
  await playAndFile(page, 30);
  const left = await exported(page);
  requests.length = 0;
  await reload(page);
  await button(page, 'Continue').waitFor();
  assert.ok(!requests.some((url) => STORAGE_PART.test(url)));
  assert.equal(await continued(page), left);
  assert.deepEqual(errors, []);
});

test('a reload or a closed tab in the first seconds of a game loses nothing', async () => {
  const visit = await open('seed="early"');
  const { page } = visit;
  await page.clock.install();
  await button(page, 'Play').click();
  const reached = await playAMoment(page);
  assert.ok(reached > 0);
  await reload(page);
  const { state } = JSON.parse(await continued(page));
  assert.ok(state.turn >= reached);
  const further = await playAMoment(page);
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
  assert.ok(JSON.parse(await continued(await secondTab(visit))).state.turn >= further);
});

test('a page closed during a replay resumes the game that waited behind it', async () => {
  const replay = await readFile(new URL('../engine/samples/conquest-replay-1.json', import.meta.url), 'utf8');
  const { page } = await open('autostart paused seed="a"');
  await playAndFile(page, 30);
  const before = await exported(page);
  assert.equal(await outcome(page, 'importGame', replay), 'ok');
  await page.evaluate(() => tag.step(10));
  await reload(page);
  assert.equal(await exported(page), before);
});

test('two tabs that play on from one save, or share a slot, both keep their game', async () => {
  const visit = await open('autostart paused');
  const { page } = visit;
  await playAndFile(page, 10);
  const other = await secondTab(visit);
  await playAndFile(other, 1);
  await other.evaluate(() => tag.save('shared'));
  await playAndFile(page, 2);
  await page.evaluate(() => tag.save('shared'));
  await button(page, 'Load').click();
  await page.locator('dukes-saves .entry').first().waitFor();
  const entries = (await page.locator('dukes-saves .entry').allTextContents()).map((text) =>
    text.split(' ·')[0].trim(),
  );
  assert.deepEqual(entries.sort(), [
    'AutosaveTurn 11',
    'AutosaveTurn 12',
    'shared (earlier copy)Turn 11',
    'sharedTurn 12',
  ]);
});

test('tags keep their saves apart unless they share a storage-key, and "none" stores nothing', async () => {
  const tags = ['', '', 'storage-key="own"', 'storage-key="own"', 'storage-key="None"'];
  const html = tags
    .map((key) => `<dukes-of-the-realm autostart paused ${key}></dukes-of-the-realm>`)
    .join('');
  const { page } = await whenReady(openServed(SCRIPT + html));
  const codes = await page.evaluate(async () => {
    const [first, second, own, twin, none] = document.querySelectorAll('dukes-of-the-realm');
    const code = (call) =>
      call.then(
        () => 'ok',
        (error) => error.code,
      );
    none.step(5);
    const refused = await code(none.save());
    const stored = localStorage.length + (await indexedDB.databases()).length;
    await Promise.all([first.save('a'), own.save('b')]);
    return [
      refused,
      stored,
      ...(await Promise.all([first.load('a'), second.load('a'), twin.load('b'), twin.load('a')].map(code))),
    ];
  });
  assert.deepEqual(codes, ['storage-off', 0, 'ok', 'no-save', 'ok', 'no-save']);
});

test('a storage part that fails to download does not pass for having no saves', async () => {
  const { page } = await open('autostart paused');
  await playAndFile(page, 9);
  await page.route(STORAGE_PART, (route) => route.abort());
  await reload(page);
  assert.equal(await page.evaluate(() => tag.snapshot), null);
  assert.equal((await heard(page, 'error'))[0].code, 'download-failed');
  await button(page, 'Continue').waitFor();
  await page.unroute(STORAGE_PART);
  await button(page, 'Try again').click();
  await page.waitForFunction(() => tag.snapshot?.turn === 9);
});
