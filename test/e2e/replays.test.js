import assert from 'node:assert/strict';
import { text as readText } from 'node:stream/consumers';
import { test } from 'node:test';
import { faultlessPage, SMALLEST, violations } from './axe.js';
import { exported, outcome, playAndFile, reload } from './saves-support.js';
import { useBrowser } from './support.js';
import { button, DUEL, embed, heard, whenReady } from './tag.js';

const { openServed } = useBrowser();
const sample = await readFile(new URL('../engine/samples/conquest-replay-1.json', import.meta.url), 'utf8');
const turn = (page) => page.evaluate(() => tag.snapshot.turn);

test('a replay is watched from the menu, sought by keys and left, with the game in play untouched', async () => {
  const { page, errors } = await whenReady(openServed(embed('autostart paused seed="a"')));
  await page.evaluate(() => tag.step(300));
  const before = await exported(page);
  await button(page, 'Menu').click();
  await button(page, 'Watch replay').click();
  await page.waitForFunction(() => tag.snapshot.turn > 0 && tag.snapshot.turn < 300);
  const slider = page.getByRole('slider');
  await slider.press('Space');
  await slider.press('End');
  await slider.press('ArrowLeft');
  assert.equal(await turn(page), 299);
  assert.equal(await slider.getAttribute('aria-valuetext'), '299 of 300');
  const verdict = await page.evaluate(() => tag.dispatch({ type: 'upgrade', castle: 0 }));
  assert.deepEqual([verdict.reason, await outcome(page, 'save')], ['replay', 'replay']);
  await button(page, 'Leave replay').click();
  assert.equal(await exported(page), before);
  assert.deepEqual([await page.evaluate(() => tag.paused), (await heard(page, 'start')).length], [true, 1]);
  assert.deepEqual(errors, []);
  await page.close();
});

test('a replay that has run out offers Play, which starts it again', async () => {
  const { page, errors } = await whenReady(openServed(embed('autostart paused seed="a"')));
  await page.evaluate(() => tag.step(1000));
  await button(page, 'Menu').click();
  await button(page, 'Watch replay').click();
  await page.getByRole('slider').press('End');
  await button(page, 'Play').waitFor();
  assert.equal(await button(page, 'Pause').count(), 0);
  await button(page, 'Play').click();
  await button(page, 'Pause').waitFor();
  await page.waitForFunction(() => tag.running && tag.snapshot.turn > 0 && tag.snapshot.turn < 1000);
  assert.deepEqual(errors, []);
  await page.close();
});

test('a page closed during a replay resumes the game that waited behind it', async () => {
  const { page } = await whenReady(openServed(embed('autostart paused seed="a"')));
  await playAndFile(page, 30);
  const before = await exported(page);
  assert.equal(await outcome(page, 'importGame', sample), 'ok');
  await page.evaluate(() => tag.step(10));
  await reload(page);
  assert.equal(await exported(page), before);
  await page.close();
});

test('the last screen exports a replay that can be imported, and leaving it comes back there', async () => {
  const { page, errors } = await whenReady(openServed(embed('paused')));
  await page.evaluate(async (duel) => {
    await tag.newGame(duel);
    await tag.dispatch({ type: 'send', from: 0, to: 1, troops: { knight: 3 } });
    tag.step(100);
  }, DUEL);
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export replay').click()]);
  const text = await readText(await file.createReadStream());
  assert.equal(await outcome(page, 'importGame', text.replace('"send"', '"sand"')), 'damaged-save');
  assert.equal(await outcome(page, 'importGame', text), 'ok');
  assert.equal(await turn(page), 0);
  await page.evaluate(() => tag.step(100));
  assert.equal(await page.evaluate(() => tag.snapshot.winner), 0);
  await button(page, 'Leave replay').click();
  await button(page, 'Play again').waitFor();
  assert.deepEqual([(await heard(page, 'gameover')).length, errors], [1, []]);
  await page.close();
});

test('a replay given by src stores nothing, passes axe at 320 px, and is left for the title screen', async () => {
  const options = { files: { '/r.json': sample }, viewport: SMALLEST };
  const { page, errors } = await whenReady(
    openServed(faultlessPage('src="r.json" autostart paused'), options),
  );
  await page.evaluate(() => tag.step(20));
  assert.deepEqual(await violations(page), []);
  await button(page, 'Leave replay').click();
  await button(page, 'Play').waitFor();
  assert.equal(await button(page, 'Daily game').count(), 0);
  assert.deepEqual([await page.evaluate(() => localStorage.length), errors], [0, []]);
  await page.close();
});
