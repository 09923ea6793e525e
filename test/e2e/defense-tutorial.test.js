import assert from 'node:assert/strict';
import { test } from 'node:test';
import { quote } from '../../src/games/defense/rules/preview.ts';
import { SMALLEST } from './axe.js';
import { cellsOf, fightOut, opener, order, pointOf } from './defense-support.js';
import { useBrowser } from './support.js';
import { button, snapshot } from './tag.js';

const open = opener(useBrowser().openServed);
const lesson = (page, number) => page.locator('.guide b', { hasText: new RegExp(`^${number}/`) }).waitFor();

/** From the title screen into the first mission, with its clock stopped. */
async function begin(page) {
  await button(page, 'Play').click();
  await page.locator('dukes-campaign .page .primary').click();
  await button(page, 'Pause').click();
}

async function clickSpot(page) {
  const { x, y, width, height } = await page.locator('.spot').boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

/** Spends the purse on the free cells that see most of the enemy's way. */
async function buildTowers(page) {
  for (;;) {
    const now = await snapshot(page);
    const sight = ({ x, y }) =>
      now.routes[0].filter((step) => Math.hypot(step.x - x, step.y - y) < 2.6).length;
    const [cell] = cellsOf(now, '.')
      .filter((place) => !quote(now, { type: 'build', kind: 'archery', ...place }).refusal)
      .sort((a, b) => sight(b) - sight(a));
    if (!cell) return;
    await order(page, 'build-archery').click();
    await page.mouse.click(...(await pointOf(page, cell)));
  }
}

test('the tutorial is followed and its mission won by clicks alone', async () => {
  const { page, errors } = await open('');
  await begin(page);
  const ringed = async (number) => {
    await lesson(page, number);
    const ring = await page.locator('.guide').getAttribute('data-ring');
    await page.locator(ring).filter({ visible: true }).click();
  };
  for (const [number, placed] of [true, false, true, true, false, false, true].entries()) {
    await ringed(number + 1);
    if (placed) await clickSpot(page);
  }
  await page.evaluate(() => tag.step(100));
  await ringed(8);
  await clickSpot(page);
  await lesson(page, 9);
  await fightOut(page);
  await clickSpot(page);
  await ringed(9);
  await lesson(page, 10);
  await button(page, 'Close').click();
  assert.match(await page.evaluate(() => Object.values(localStorage).join()), /"defense":true/);

  const taught = await snapshot(page);
  assert.equal(taught.towers[0].levels.damage, 1);
  assert.deepEqual([taught.heroes.length, taught.buildings.length], [1, 2]);
  while (!(await snapshot(page)).outcome) {
    await buildTowers(page);
    await button(page, /^Start wave/).click();
    await fightOut(page);
  }
  assert.equal((await snapshot(page)).ending, 'victory');
  assert.equal(await page.locator('.guide').count(), 0);
  assert.deepEqual(errors, []);
  await page.close();
});

test('the tutorial passes over what an empty purse cannot do, and returns until it is skipped', async () => {
  const { page, errors } = await open('');
  await begin(page);
  await lesson(page, 1);
  await page.evaluate(
    async (cells) => {
      for (const cell of cells) {
        const { gold, numbers } = tag.snapshot;
        const kind = ['archery', 'wall'].find((each) => numbers.buildings[each].gold <= gold);
        if (kind) await tag.dispatch({ type: 'build', kind, ...cell });
      }
    },
    cellsOf(await snapshot(page), '.'),
  );
  await page.locator('.guide', { hasText: 'Summon a hero' }).waitFor();

  await page.reload();
  await begin(page);
  await lesson(page, 1);
  await button(page, 'Skip').click();
  await page.reload();
  await begin(page);
  await button(page, 'Resume').waitFor();
  assert.equal(await page.locator('.guide').count(), 0);
  assert.deepEqual(errors, []);
  await page.close();
});

test('in a later mission the guide comes only when it is asked for', async () => {
  const { page } = await open('mission="8"');
  await button(page, 'Play').click();
  await button(page, 'Menu').click();
  await button(page, 'Start the guide').waitFor();
  assert.equal(await page.locator('.guide').count(), 0);
  await button(page, 'Start the guide').click();
  await lesson(page, 1);
  await page.close();
});

test('in the smallest box the guide leaves the cells as big as the width allows', async () => {
  const { page } = await open('', { viewport: SMALLEST });
  await begin(page);
  await lesson(page, 1);
  await page.locator('.spot').waitFor();
  const { width, height } = await page.locator('dukes-battlefield').boundingBox();
  assert.ok(height / width >= 11 / 17, `${width} by ${height}`);
  await page.close();
});
