import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { CHUNKS } from './chunks.js';
import { exported } from './saves-support.js';
import { useBrowser } from './support.js';
import { button, embed, heard, whenReady } from './tag.js';

const { openServed } = useBrowser();
const PARTS = CHUNKS.map(({ file }) => file).filter((file) => file !== 'dukes-of-the-realm.js');

/** The site puts up a new release: every old part is gone until the page is loaded again. */
function update({ page, files }) {
  for (const part of PARTS) files[`/dist/${part}`] = 404;
  page.on('request', (request) => {
    if (request.isNavigationRequest()) for (const part of PARTS) delete files[`/dist/${part}`];
  });
}

test('when the site has been updated, Reload keeps a game of which no part was ever downloaded', async () => {
  const visit = await whenReady(openServed(embed('turn-duration="20"')));
  const { page } = visit;
  update(visit);
  await button(page, 'Play').click();
  await page.waitForFunction(() => tag.snapshot?.turn > 5);
  await page.getByRole('alert').getByText('Your game is kept.').waitFor();
  await page.evaluate(() => addEventListener('pagehide', () => (sessionStorage.left = tag.exportGame())));

  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
  await button(page, 'Continue').click();
  await button(page, 'Resume').waitFor();
  assert.equal(await exported(page), await page.evaluate(() => sessionStorage.left));
});

test('Reload warns where nothing may be stored, and is not offered offline', async () => {
  const visit = await whenReady(openServed(embed('autostart paused storage-key="none"')));
  const { page, context } = visit;
  update(visit);
  await button(page, 'Menu').click();
  await page.getByRole('alert').getByText('This game would be lost.').waitFor();
  await context.setOffline(true);
  await button(page, 'Try again').click();
  await page.getByRole('alert').waitFor();
  assert.equal(await button(page, 'Reload').count(), 0);
});

test('under a policy that stops the script itself, the tag says why and is ready', async () => {
  const headers = { 'content-security-policy': "trusted-types 'none'" };
  const { page } = await whenReady(openServed(embed(), { headers }));
  assert.match(await page.getByRole('alert').textContent(), /could not start.*lit-html/);
  assert.deepEqual(
    (await heard(page, 'error')).map(({ code }) => code),
    ['unexpected'],
  );
});

const skip = !!spawnSync('pdftoppm', ['-v']).error && 'pdftoppm was not found: install poppler-utils';

test('a printed game is not cut between two sheets', { skip }, async () => {
  const html = '<div style="height: 800px"></div>';
  const { page } = await whenReady(openServed(html + embed('autostart paused')));
  const dots = execFileSync('pdftoppm', '-l 1 -r 10 -gray -'.split(' '), { input: await page.pdf() });
  assert.deepEqual([...new Set(dots.subarray(-85 * 100))], [255]);
});

for (const mode of ['conquest', 'defense']) {
  test(`${mode}'s map is printed, though it was never scrolled to`, { skip }, async () => {
    const html = `<div style="height: 1500px"></div><div style="break-before: page"></div>`;
    const { page } = await whenReady(openServed(html + embed(`mode="${mode}" autostart paused`)));
    // The middle of the map, on the last page, at ten dots to the inch.
    const crop = '-f 3 -r 10 -gray -x 15 -y 20 -W 55 -H 35'.split(' ');
    const dots = execFileSync('pdftoppm', [...crop, '-'], { input: await page.pdf() }).subarray(-55 * 35);
    assert.ok(dots.filter((grey) => grey > 250).length < dots.length / 50, 'It is white.');
    assert.ok(new Set(dots).size > 50, 'It is one flat colour.');
  });
}
