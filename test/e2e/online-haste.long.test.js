import assert from 'node:assert/strict';
import { test } from 'node:test';
import { codeOf, enterCode, guestIn, shown } from './online-account-support.js';
import { gameStarted, statusIs, useOnline } from './online-support.js';
import { button, heard } from './tag.js';

const { enter } = useOnline();

async function quickDuel(page) {
  for (const name of ['Play online', 'Duel', 'Quick match']) await button(page, name).click();
}

for (const [hand, options] of [
  ['mouse', { viewport: { width: 640, height: 360 } }],
  ['finger', { viewport: { width: 360, height: 640 }, hasTouch: true }],
]) {
  /** Two presses 120 ms apart. The second falls on whatever is there once `next` has come. */
  async function doublePress(target, next) {
    const page = target.page();
    await target.scrollIntoViewIfNeeded();
    const box = await target.boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const press = () => (options.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    await press();
    await next?.waitFor();
    await page.evaluate(() => (window.pressGap = 120));
    await press();
    await page.evaluate(() => delete window.pressGap);
  }

  test(`a hasty ${hand} neither answers Resign's question nor presses the last screen`, async (t) => {
    const room = `room="${hand}" match="duel" autostart`;
    const [{ page, errors }, rival] = [await enter(t, room, options), await enter(t, room)];
    await gameStarted(page, rival.page);
    await button(page, 'Menu').click();
    await doublePress(button(page, 'Resign'), button(page, 'Play on'));
    assert.ok(await button(page, 'Play on').isVisible());
    await doublePress(button(page, 'Resign'), button(page, 'Rematch'));
    assert.ok(await button(page, 'Rematch').isVisible());
    assert.deepEqual([await heard(page, 'error'), errors], [[], []]);
  });

  test(`a hasty ${hand} answers neither Forget's question nor Erase's, and erases once`, async (t) => {
    const code = await codeOf((await enter(t, '')).page);
    const { page, errors } = await enter(t, '', options);
    const erasures = [];
    page.on('request', (request) => request.method() === 'DELETE' && erasures.push(request.url()));
    await codeOf(page);
    await enterCode(page, code);
    await doublePress(button(page, /^Forget “/), button(page, 'Keep this guest'));
    assert.ok(await button(page, 'Keep this guest').isVisible());
    await doublePress(button(page, 'Forget'), page.getByText('This device has forgotten that guest.'));
    await doublePress(button(page, 'Erase my account'), button(page, 'Keep it'));
    assert.ok(await button(page, 'Keep it').isVisible());
    assert.ok(await guestIn(page));
    await doublePress(button(page, 'Erase for good'));
    await shown(page, 'Your account is erased.');
    assert.deepEqual([erasures.length, await guestIn(page), errors], [1, null, []]);
  });

  test(`a hasty ${hand} starts one game with the computer`, async (t) => {
    const { page, errors } = await enter(t, '', options);
    await page.clock.install();
    await quickDuel(page);
    await shown(page, 'Looking for another player');
    await page.clock.fastForward(15_000);
    await doublePress(button(page, 'Play the computer'));
    await gameStarted(page);
    assert.deepEqual([(await heard(page, 'start')).length, errors], [1, []]);
  });

  test(`a hasty ${hand} goes back to a quick match once, however slow the download`, async (t) => {
    const { page: closed, context, url } = await enter(t, '', options);
    const { page: rival } = await enter(t, '');
    for (const each of [closed, rival]) await quickDuel(each);
    await gameStarted(closed, rival);
    await closed.close();
    const page = await context.newPage();
    await page.goto(url);
    const back = button(page, 'Back to the game you left');
    await back.waitFor();
    const joins = [];
    page.on('request', (request) => request.method() === 'POST' && joins.push(request.url()));
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/dist/*', (route) => released.then(() => route.continue()));
    await doublePress(back);
    release();
    await gameStarted(page);
    await statusIs(page, 'connected');
    assert.equal(joins.length, 1, joins.join());
  });
}
