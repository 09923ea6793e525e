import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileOf } from './chunks.js';
import { useBrowser } from './support.js';
import { button, embed, heard } from './tag.js';

const { openServed } = useBrowser();
const LAND = `**/${fileOf('src/games/conquest/ui/map/land.ts')}`;

/** How much of each of the map's canvases is painted, from 0 to 1. */
const covers = (page) =>
  page.locator('dukes-map canvas').evaluateAll((canvases) =>
    canvases.map((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter(Boolean).length / (data.length / 4);
    }),
  );

test('the clock does not wait for the land; without it the game is played on bare ground, until Retry', async () => {
  const { page } = await openServed('');
  let onRequest;
  const request = new Promise((resolve) => (onRequest = resolve));
  await page.route(LAND, (route) => onRequest(route));
  await page.setContent(embed('autostart seed="a"'), { waitUntil: 'domcontentloaded' });
  await page.waitForFunction(() => tag.snapshot?.turn > 2);

  await (await request).abort();
  await page.locator('canvas:first-of-type:not(.stale, .blank)').waitFor();
  const [ground, , castles] = await covers(page);
  assert.ok(ground < 0.05, `With no land, ${ground} of the ground is painted.`);
  assert.ok(castles > 0.01);
  await page.locator('[data-castle="3"]').click();
  assert.equal(await page.evaluate(() => tag.selectedCastle), 3);
  assert.deepEqual(
    (await heard(page, 'error')).map(({ code }) => code),
    ['download-failed'],
  );

  await page.evaluate(() => tag.pause());
  await page.unrouteAll();
  await button(page, 'Try again').click();
  for (let tries = 0; (await covers(page))[0] < 0.95; tries++) {
    assert.ok(tries < 100, 'The terrain never came.');
    await page.waitForTimeout(200);
  }
});
