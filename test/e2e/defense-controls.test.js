import assert from 'node:assert/strict';
import { test } from 'node:test';
import { focusReaches, listen } from './axe.js';
import { cellsOf, fightOut, marks, opener, order, PHONE, pointOf } from './defense-support.js';
import { useBrowser } from './support.js';
import { button, snapshot } from './tag.js';

const open = opener(useBrowser().openServed);
const shown = (page, selector, hasText) => page.locator(selector, { hasText }).waitFor();
const click = async (page, cell) => page.mouse.click(...(await pointOf(page, cell)));
const tap = async (page, cell) => page.touchscreen.tap(...(await pointOf(page, cell)));
const passes = (routes, { x, y }) => routes.flat().some((step) => step.x === x && step.y === y);
/** Open cells side by side, in the first mission. */
const ROW = [9, 10, 11].map((x) => ({ x, y: 2 }));

test('range, price and the bent path show before paying, and undo gives everything back', async () => {
  const { page, errors } = await open();
  const before = await snapshot(page);
  const onRoad = before.routes[0][3];
  await order(page, 'build-wall').click();
  await page.mouse.move(...(await pointOf(page, onRoad)));
  await shown(page, '.quote', `${before.numbers.buildings.wall.gold}`);
  const [label, [, pointer]] = [await page.locator('.quote').boundingBox(), await pointOf(page, onRoad)];
  assert.ok(Math.abs(pointer - label.y) < 110, 'the price is near the pointer');
  const { routes } = await marks(page);
  assert.ok(!passes(routes, onRoad));
  assert.deepEqual(await snapshot(page), before);
  await click(page, onRoad);
  assert.deepEqual((await snapshot(page)).routes, routes);

  await order(page, 'build-archery').click();
  await page.mouse.move(...(await pointOf(page, ROW[0])));
  const { range } = await marks(page);
  await click(page, ROW[0]);
  assert.equal((await snapshot(page)).towers[0].range, range.radius);
  await click(page, ROW[0]);
  await order(page, 'upgrade-range').hover();
  const { next } = (await marks(page)).range;
  await order(page, 'upgrade-range').click();
  assert.equal((await snapshot(page)).towers[0].range, next);

  const { gold } = await snapshot(page);
  const refund = Number(await order(page, 'sell-').locator('.gold').textContent());
  await order(page, 'sell-').click();
  assert.equal((await snapshot(page)).gold, gold + refund);
  for (let left = 4; left--;) await button(page, /^Undo/).click();
  assert.deepEqual(await snapshot(page), before);
  assert.deepEqual(errors, []);
  await page.close();
});

test('a refused order is explained once, where it was given, and costs nothing', async () => {
  const { page } = await open();
  await listen(page);
  const refused = async (act, text, near) => {
    const before = await snapshot(page);
    await act();
    const note = await page.locator('.refusal', { hasText: text }).boundingBox();
    const spot = await near.boundingBox();
    assert.ok(Math.abs(note.y + note.height - spot.y) < 10 && Math.abs(note.x - spot.x) < note.width, text);
    assert.deepEqual(await snapshot(page), before);
    assert.equal(
      await page.evaluate((said) => window.spoken.filter((line) => line.includes(said)).length, text),
      1,
    );
    assert.equal(await page.locator('.note').count(), 0);
  };
  const now = await snapshot(page);
  const cursor = page.locator('.cursor');
  const [tower, heal] = [order(page, 'build-archery'), order(page, 'cast-heal')];
  await tower.click();
  await refused(() => click(page, now.castle), 'already stands', cursor);
  await refused(() => click(page, cellsOf(now, '~')[0]), 'this ground', cursor);
  await refused(() => click(page, now.routes[0][3]), 'only walls and gates', cursor);
  await page.keyboard.press('Escape');
  while ((await tower.getAttribute('aria-disabled')) === 'false') {
    await tower.click();
    await click(page, cellsOf(now, '.')[20 + (await snapshot(page)).towers.length]);
  }
  await refused(() => tower.click({ force: true }), 'Not enough gold', tower);
  await order(page, 'summon-paladin').click();
  await button(page, 'Start wave 1').click();
  await heal.click();
  await click(page, now.rally);
  await refused(() => heal.click({ force: true }), 'recharging', heal);

  await page.evaluate(() => tag.dispatch({ type: 'build', kind: 'wall', x: 99, y: 0 }));
  await shown(page, '.note', 'off the map');
  await page.close();
});

test('a wave is prepared and fought by keys alone', async () => {
  const { page, errors } = await open('mission="1"');
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
  };
  await button(page, 'Play').press('Enter');
  await focusReaches(page, '.cursor');
  await keys('Space');
  await listen(page);
  const before = await snapshot(page);
  let at = before.rally;
  const walk = async (to) => {
    const steps = (count, less, more) => Array(Math.abs(count)).fill(count < 0 ? less : more);
    await keys(
      ...steps(to.x - at.x, 'ArrowLeft', 'ArrowRight'),
      ...steps(to.y - at.y, 'ArrowUp', 'ArrowDown'),
    );
    at = to;
  };
  await keys('t', '1');
  await walk(ROW[0]);
  await button(page, /^Open ground, column 10, row 3, Archery tower, \d+ gold$/).waitFor();
  await keys('Enter', 'Enter', '2', 'a', '1', 'e', '1', 'r');
  await walk(ROW[2]);
  await keys('Enter');
  await button(page, 'Start wave 1').press('Enter');
  await focusReaches(page, '.cursor');
  await keys('7', 'Enter');
  const now = await snapshot(page);
  assert.equal(now.towers[0].levels.damage, 1);
  assert.deepEqual([now.soldiers.length, now.heroes.length], [before.soldiers.length + 1, 1]);
  assert.deepEqual(now.rally, ROW[2]);
  assert.ok(now.powers[0].cooldown > 0);

  await fightOut(page);
  await keys('t', '1', 'Escape', 'n');
  assert.equal((await snapshot(page)).wave, 2);
  assert.equal((await marks(page)).plots, undefined);
  assert.ok((await page.evaluate(() => window.spoken)).includes('Wave 2 attacks!'));
  assert.deepEqual(errors, []);
  await page.close();
});

test('on a phone the first tap previews and the second pays, and a row of walls takes a tap each', async () => {
  const { page, errors } = await open(undefined, PHONE);
  const before = await snapshot(page);
  await order(page, 'build-archery').tap();
  await tap(page, ROW[1]);
  await tap(page, { x: 10, y: 4 });
  await shown(page, '.quote', 'Tap again');
  assert.deepEqual(await snapshot(page), before);
  await tap(page, { x: 10, y: 4 });
  assert.equal((await snapshot(page)).towers.length, 1);

  await button(page, 'Walls and works').tap();
  await order(page, 'build-wall').tap();
  for (const cell of [ROW[0], ...ROW]) await tap(page, cell);
  assert.equal((await snapshot(page)).buildings.length, ROW.length);
  await order(page, 'build-wall').tap();

  await button(page, /^Goblin ×\d+.* New$/).tap();
  await shown(page, '.caption', 'Fast and frail');
  await button(page, 'Start wave 1').tap();
  await page.evaluate(() => tag.step(40));
  const [{ x, y }] = (await snapshot(page)).enemies;
  await tap(page, { x: Math.floor(x / 1000), y: Math.floor(y / 1000) });
  await shown(page, '.caption', /Goblin.*Health/s);

  const { x: left, y: top } = await page.locator('.cursor').boundingBox();
  await page.keyboard.press('ArrowDown');
  const moved = await page.locator('.cursor').boundingBox();
  assert.ok(moved.x === left && moved.y > top, 'the arrows follow the screen, however the map is turned');
  assert.deepEqual(errors, []);
  await page.close();
});

test('on a phone a soldier, weapon or hero is read before it is bought, and its card stays on its tab', async () => {
  const { page } = await open('autostart paused mission="8"', PHONE);
  const bought = async (name) => {
    const { undoable } = await snapshot(page);
    await order(page, name).tap();
    return (await snapshot(page)).undoable - undoable;
  };
  for (const [tab, name] of [
    ['army', 'recruit-archer'],
    ['weapons', 'arm-archer'],
    ['heroes', 'summon-paladin'],
  ]) {
    await page.locator(`[data-tab=${tab}]`).tap();
    await page.locator('.caption').waitFor({ state: 'detached' });
    assert.equal(await bought(name), 0);
    await shown(page, '.caption', 'Tap again');
    assert.equal(await bought(name), 1);
    if (tab === 'army') assert.deepEqual([await bought(name), await bought('recruit-mage')], [1, 0]);
  }
  await page.close();
});

test('a spectator is offered no orders', async () => {
  const { page } = await open('autostart paused spectate');
  await page.evaluate(() => tag.step(20));
  await click(page, (await snapshot(page)).towers[0]);
  await shown(page, '.caption', 'Archery tower');
  assert.equal(await page.locator('[data-order], [data-tab]').count(), 0);
  await page.close();
});

test('a hint marks its cell and its button until it is followed', async () => {
  const { page } = await open();
  await button(page, 'Hint').click();
  const advice = page.locator('.advice');
  for (await advice.waitFor(); !(await page.locator('.spot').count()); await advice.waitFor()) {
    await advice.locator('.primary').click();
    await button(page, 'Hint').click();
  }
  const { ghost } = await marks(page);
  await page.locator(`.advised[data-order=build-${ghost.kind}]`).waitFor();
  await advice.locator('.primary').click();
  const { towers, buildings } = await snapshot(page);
  assert.ok(passes([towers, buildings], ghost));
  assert.equal(await page.locator('.spot, .advised').count(), 0);
  await page.close();
});
