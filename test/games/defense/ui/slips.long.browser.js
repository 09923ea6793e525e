import { expect } from 'chai';
import { doublePress } from '../../../support/double-press.js';
import { button, frames, page } from '../../../support/index.js';
import { PHONE } from '../../../support/sizes.js';
import { clickCell, mountDefense, order, pointOf, shown, tapCell } from '../support.js';

const CELL = { x: 10, y: 4 };
const TOUCH = { size: PHONE, touch: true };
const buildTower = (tag) => tag.dispatch({ type: 'build', kind: 'archery', ...CELL });

async function doublePressCell(cell, options) {
  const [x, y] = await pointOf(cell);
  await doublePress({ x, y }, options);
}

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

describe('a slip in defense', () => {
  it('builds or sells once at a double click, and asks before a sale in battle', async () => {
    const { tag } = await mountDefense();
    await order('build-archery').click();
    await doublePressCell(CELL);
    expect([tag.snapshot.undoable, await page.locator('.inspector, .refusal').count()]).to.eql([1, 0]);
    await clickCell(CELL);
    await doublePress(order('sell-'));
    expect([tag.snapshot.towers.length, tag.snapshot.undoable]).to.eql([0, 2]);

    await buildTower(tag);
    await tag.dispatch({ type: 'startWave' });
    await clickCell(CELL);
    await doublePress(order('sell-'));
    await shown('.sell', 'Sure?');
    expect(tag.snapshot.towers).to.have.length(1);
    await order('sell-').click();
    expect(tag.snapshot.towers).to.have.length(0);
  });

  it('pays for nothing at a double tap, however often it was bought before', async () => {
    const { tag } = await mountDefense(undefined, TOUCH);
    async function expectToAsk(
      name,
      doubleTap = () => doublePress(order(name), TOUCH),
      tap = () => order(name).tap(),
    ) {
      const { undoable } = tag.snapshot;
      await doubleTap();
      expect(tag.snapshot.undoable, name).to.equal(undoable);
      if (name.startsWith('recruit')) await page.locator('.caption', { hasText: 'Tap again' }).waitFor();
      await tap();
      expect(tag.snapshot.undoable, name).to.equal(undoable + 1);
    }
    await order('build-archery').tap();
    await expectToAsk(
      'tower',
      () => doublePressCell(CELL, TOUCH),
      () => tapCell(CELL),
    );
    await button(/^Army/).tap();
    for (const name of ['recruit-archer', 'recruit-archer']) await expectToAsk(name);
    await tapCell(CELL);
    for (const name of ['upgrade-range', 'sell-']) await expectToAsk(name);
  });

  it('puts Sell and Close where no button was, and leaves Undo in its place', async () => {
    const { tag } = await mountDefense(undefined, TOUCH);
    await buildTower(tag);
    await frames();
    const boxesOf = async (selector) =>
      (await page.locator(selector).elements()).map((each) => each.getBoundingClientRect());
    const before = await boxesOf('dukes-defense button:not(.cursor)');
    const undo = await order('undo-').boundingBox();
    await tapCell(CELL);
    await order('sell-').waitFor();
    for (const box of await boxesOf('.inspector :is(.sell, .quiet)'))
      expect(before.filter((other) => overlap(box, other))).to.eql([]);
    expect(await order('undo-').boundingBox()).to.eql(undo);
  });
});
