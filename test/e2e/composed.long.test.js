import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileOf } from './chunks.js';
import { gameStarted, until, useOnline } from './online-support.js';
import { SCRIPT } from './support.js';
import { button } from './tag.js';

const { openServed, server } = useOnline();
const STRICT =
  "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html dukes-of-the-realm";

/** The script comes last, and the tag after the elements that name it. */
const composed = (attributes) => `
  <dukes-toolbar for="tag"></dukes-toolbar><dukes-standings for="tag"></dukes-standings>
  <dukes-map for="tag"></dukes-map><dukes-castle-panel for="tag"></dukes-castle-panel>
  <dukes-attack-dialog for="tag"></dukes-attack-dialog>
  <dukes-of-the-realm id="tag" layout="custom" ${attributes}></dukes-of-the-realm>${SCRIPT}`;

test('bound elements and a small box work under a strict Content Security Policy', async () => {
  const small = '<link rel="stylesheet" href="page.css"><dukes-of-the-realm id="side"></dukes-of-the-realm>';
  const { page, errors } = await openServed(composed('autostart seed="a"') + small, {
    headers: { 'content-security-policy': STRICT },
    files: { '/page.css': '#side { width: 300px; height: 250px }' },
  });
  await button(page, 'Send').click();
  await button(page, 'New attack').waitFor();
  await page.keyboard.press('Escape');
  await button(page, 'Play').click();
  await until(page, () => document.querySelector('#side').running);
  await button(page, 'Close').click();
  assert.deepEqual(errors, []);
});

for (const module of ['src/app/outlet.ts', 'src/games/conquest/ui/bound/index.ts']) {
  test(`a page that fails to download ${module} says so, and Try again shows every element`, async () => {
    const { page } = await openServed('');
    await page.route(`**/${fileOf(module)}`, (route) => route.abort());
    await page.setContent(composed('autostart paused'));
    await page.evaluate(() => tag.ready);
    await page.getByRole('alert').waitFor();
    await page.unrouteAll();
    await button(page, 'Try again').click();
    for (const name of ['Menu', /, yours/, 'Send']) await button(page, name).waitFor();
  });
}

test('two composed pages meet in a lobby and play online, and each host follows its own orders', async () => {
  const room = `server="${(await server()).url}" room="bound" seed="bound" npcs="1" neutrals="2"`;
  const visits = [await openServed(composed(room)), await openServed(composed(room))];
  const pages = visits.map(({ page }) => page);
  for (const page of pages) {
    await page.evaluate(() => {
      Object.assign(window, { commands: [], seen: null });
      tag.addEventListener('dukes-command', ({ detail }) => window.commands.push(detail.command));
      tag.subscribe((snapshot) => (window.seen = snapshot));
    });
    await button(page, 'I am ready').click();
  }
  await gameStarted(...pages);
  const [first, second] = pages;
  await second.locator('dukes-toolbar [data-status="connected"]').waitFor();
  const seat = await second.evaluate(() => tag.snapshot.seat);
  await until(second, (own) => tag.snapshot.castles[own].gold >= 100, seat);
  await button(second, /^Train: Spearman/).click();
  const trained = (own) => window.seen.castles[own].queue.length + window.seen.castles[own].troops.spearman;
  await Promise.all(pages.map((page) => until(page, trained, seat)));

  assert.deepEqual(await second.evaluate(() => window.commands), [
    { type: 'train', castle: seat, troop: 'spearman' },
  ]);
  assert.deepEqual(await first.evaluate(() => window.commands), []);
  assert.deepEqual(
    visits.flatMap(({ errors }) => errors),
    [],
  );
});
