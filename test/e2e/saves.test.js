import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  continued,
  exported,
  outcome,
  playAMoment,
  playAndFile,
  reload,
  secondTab,
  storageRequests,
} from './saves-support.js';
import { SCRIPT, useBrowser } from './support.js';
import { button, DUEL, embed, heard, whenReady } from './tag.js';

const { openServed } = useBrowser();
const open = (attributes, options) => whenReady(openServed(embed(attributes), options));
const turn = (page) => page.evaluate(() => tag.snapshot.turn);

test('Continue is offered without downloading storage, and opens the game as it was left', async () => {
  const { page, requests, errors } = await open('paused');
  assert.equal(await button(page, 'Continue').count(), 0);
  await page.evaluate(() => tag.newGame());
  await playAndFile(page, 30);
  const left = await exported(page);
  requests.length = 0;
  await reload(page);
  await button(page, 'Continue').waitFor();
  assert.deepEqual(storageRequests(requests), []);
  assert.equal(await continued(page), left);
  assert.deepEqual(errors, []);
});

test('a reload or a closed tab in the first seconds of a game loses nothing', async () => {
  const visit = await open('seed="early"');
  const { page } = visit;
  await button(page, 'Play').click();
  const reached = await playAMoment(page);
  await reload(page);
  const { state } = JSON.parse(await continued(page));
  assert.ok(state.turn >= reached);
  const further = await playAMoment(page);
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
  assert.ok(JSON.parse(await continued(await secondTab(visit))).state.turn >= further);
});

test('autostart resumes only an unfinished game of the same setup', async () => {
  const { page, files } = await open('autostart paused seed="a"');
  const first = files['/'];
  await playAndFile(page, 12);
  files['/'] = first.replace('seed="a"', 'seed="b"');
  await reload(page);
  assert.equal(await turn(page), 0);
  await playAndFile(page, 5);
  files['/'] = first;
  await reload(page);
  assert.equal(await turn(page), 12);
});

test('a game that has ended leaves nothing to continue', async () => {
  const { page } = await open('paused');
  await page.evaluate((duel) => tag.newGame(duel), DUEL);
  await playAndFile(page, 1);
  await page.evaluate(() => {
    tag.dispatch({ type: 'send', from: 0, to: 1, troops: { knight: 3 } });
    tag.step(200);
  });
  await page.waitForFunction(() => tag.snapshot.status === 'over' && !localStorage.length);
  await reload(page);
  assert.equal(await button(page, 'Continue').count(), 0);
});

test('save() takes the game as it stands, or the new one that was asked for before it', async () => {
  const { page } = await open('autostart paused seed="old"');
  const found = await page.evaluate(async () => {
    tag.step(3);
    const calls = [tag.save('before')];
    tag.step(4);
    calls.push(tag.newGame({ seed: 'new' }), tag.save('after'));
    await Promise.all(calls);
    const seen = [];
    for (const slot of ['before', 'after']) {
      await tag.load(slot);
      const { seed, turn } = JSON.parse(tag.exportGame()).state;
      seen.push([seed, turn]);
    }
    return seen;
  });
  assert.deepEqual(found, [
    ['old', 3],
    ['new', 0],
  ]);
  assert.equal(await outcome(page, 'load', 'never'), 'no-save');
  assert.equal(await outcome(page, 'save', ' '), 'bad-slot');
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
  await page.route('**/dukes-archive*', (route) => route.abort());
  await reload(page);
  assert.equal(await page.evaluate(() => tag.snapshot), null);
  assert.equal((await heard(page, 'error'))[0].code, 'download-failed');
  await button(page, 'Continue').waitFor();
  await page.unroute('**/dukes-archive*');
  await button(page, 'Try again').click();
  await page.waitForFunction(() => tag.snapshot?.turn === 9);
});
