import assert from 'node:assert/strict';
import { test } from 'node:test';
import { continued, downloadsEnd, exported, outcome, playAndFile, reload } from './saves-support.js';
import { useBrowser } from './support.js';
import { button, embed, heard, whenReady } from './tag.js';

const { openServed } = useBrowser();
const open = (attributes, options) => whenReady(openServed(embed(attributes), options));

function fillDisk(kinds) {
  const full = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
  IDBObjectStore.prototype.put = full;
  if (kinds === 'all') Storage.prototype.setItem = full;
}

test('a full disk is reported, and harms neither the slot nor the autosave', async () => {
  const { page } = await open('autostart paused');
  await playAndFile(page, 4);
  await page.evaluate(() => tag.save());
  const good = await exported(page);
  await page.evaluate(fillDisk, 'all');
  await page.evaluate(() => tag.step(4));
  await page.getByText('storage is full').first().waitFor();
  assert.equal(await outcome(page, 'save'), 'storage-full');
  await reload(page);
  assert.equal(await exported(page), good);
  assert.equal(await outcome(page, 'load'), 'ok');
  assert.equal(await exported(page), good);
});

test('a draft that the database has no room for can still be continued', async () => {
  const { page } = await open('paused', { init: fillDisk });
  await page.evaluate(() => tag.newGame().then(() => tag.step(6)));
  await downloadsEnd(page);
  const left = await exported(page);
  await reload(page);
  assert.equal(await continued(page), left);
});

test('in a sandboxed iframe the game plays, says that saving is unavailable, and claims no success', async () => {
  const files = { '/game.html': `<!doctype html><meta charset="utf-8">${embed('turn-duration="10"')}` };
  const iframe = '<iframe sandbox="allow-scripts" src="game.html" width="900" height="700"></iframe>';
  const { page, errors } = await openServed(iframe, { files });
  const [, frame] = page.frames();
  await frame.getByText('Saving is unavailable').waitFor();
  await button(frame, 'Settings').click();
  await frame.getByLabel('Seed').press('Enter');
  await frame.waitForFunction(() => tag.snapshot?.turn >= 1);
  assert.equal(await outcome(frame, 'save'), 'storage-unavailable');
  assert.equal(await outcome(frame, 'importGame', await exported(frame)), 'ok');
  assert.deepEqual(errors, []);
});

for (const blocked of ['indexedDB', 'localStorage']) {
  test(`with only ${blocked} blocked, games are saved and resumed`, async () => {
    const init = `Object.defineProperty(window, '${blocked}', {
      get() { throw new DOMException('Blocked', 'SecurityError'); } })`;
    const { page } = await open('autostart paused', { init });
    await page.evaluate(() => tag.step(7));
    await downloadsEnd(page);
    assert.equal(await outcome(page, 'save'), 'ok');
    await reload(page);
    assert.equal(await page.evaluate(() => tag.snapshot.turn), 7);
    assert.equal(await outcome(page, 'load'), 'ok');
    assert.deepEqual(await heard(page, 'error'), []);
  });
}
