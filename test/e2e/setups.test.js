import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SCRIPT, useBrowser } from './support.js';
import { button, embed, heard, whenReady } from './tag.js';

const { openServed } = useBrowser();
const layout = (page) =>
  page
    .waitForFunction(() => tag.snapshot?.castles.map(({ x, y, name }) => [x, y, name]))
    .then((found) => found.jsonValue());
const go = async (page, url) => (await page.goto(url), whenReady({ page }));

test('the rules picked on the title screen are played, except by the daily game', async () => {
  const { page } = await whenReady(openServed(embed()));
  const played = async () => (
    await layout(page),
    page.evaluate(() => JSON.parse(tag.exportGame()).state.rules)
  );
  await button(page, 'Siege').click();
  await button(page, 'Play').click();
  assert.equal(await played(), 'siege');
  await button(page, 'Menu').click();
  await button(page, 'Quit').click();
  await button(page, 'Daily game').click();
  assert.equal(await played(), 'original');
  await page.close();
});

test('the daily game is the same on a UTC date, whatever the settings and the time zone', async () => {
  const games = [];
  for (const [attributes, timezoneId] of [
    ['npcs="1" seed="x" preset="skirmish"', 'Pacific/Auckland'],
    ['', 'America/Lima'],
  ]) {
    const { page } = await whenReady(openServed(embed(attributes), { timezoneId }));
    await page.clock.setFixedTime('2030-05-06T22:00:00Z');
    await button(page, 'Daily game').click();
    games.push([await layout(page), (await heard(page, 'start'))[0].seed]);
    await page.close();
  }
  assert.deepEqual(games[0], [games[1][0], 'daily-2030-05-06']);
});

test('a shared link gives the same map on the same tag only, and is shown if the clipboard refuses', async () => {
  const init = () => (navigator.clipboard.writeText = () => Promise.reject(new Error('Denied')));
  const html = `${embed()}<dukes-of-the-realm id="other"></dukes-of-the-realm>`;
  const { page, url, errors } = await whenReady(openServed(html, { init }));
  await go(page, `${url}?page=a%20b#part`);
  await page.evaluate(async () => {
    tag.npcs = 5;
    await tag.newGame();
    tag.npcs = 2;
  });
  const map = await layout(page);
  await button(page, 'Menu').click();
  await button(page, 'Share this setup').click();
  const link = await page.getByLabel('Copy this link').inputValue();
  assert.match(link, /\?page=a%20b&dukes=tag&.*#part$/);
  assert.equal(page.url(), `${url}?page=a%20b#part`);
  await go(page, link);
  await button(page, 'Play').first().click();
  assert.deepEqual(await layout(page), map);
  assert.deepEqual([await page.evaluate(() => window.other.npcs), page.url(), errors], [3, link, []]);
  await page.close();
});

test('a link’s bad values are reported, it sets nothing but the setup, and a locked tag ignores it', async () => {
  const files = { '/locked': `${SCRIPT}<dukes-of-the-realm id="tag" locked></dukes-of-the-realm>` };
  const { page, url } = await whenReady(openServed(embed(), { files }));
  const query = '?dukes=tag&dukes-npcs=99&dukes-neutrals=2&dukes-src=x.json&dukes-base-url=x';
  const settings = () => page.evaluate(() => [tag.npcs, tag.neutrals, tag.src, tag.baseUrl]);
  await go(page, url + query);
  assert.deepEqual(await settings(), [3, 2, null, null]);
  assert.match((await heard(page, 'error'))[0].message, /npcs="99".*1 to 15/);
  await go(page, `${url}locked${query}`);
  assert.deepEqual(await settings(), [3, 12, null, null]);
  assert.equal(await page.locator('dukes-title .choice').count(), 0);
  await page.close();
});
