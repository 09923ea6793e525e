import { expect } from 'chai';
import { button, frames, page } from '../../../../support/index.js';
import { PHONE } from '../../../../support/sizes.js';
import { begin, castle, map, middleOf } from '../support.js';

/** The player holds the first castle and the last, at opposite ends of a wide realm. */
const WIDE_REALM = {
  gridWidth: 300,
  gridHeight: 110,
  dukes: ['human', 'human'],
  castles: Array.from({ length: 24 }, (_, id) => ({
    name: `Keep ${id}.`,
    x: 10 + 39 * Math.floor(id / 3),
    y: 10 + 40 * (id % 3),
    owner: { 0: 0, 12: 1, 23: 0 }[id] ?? null,
    troops: { spearman: 5 },
  })),
};

async function isInView(id) {
  const { x, y } = await middleOf(castle(`Keep ${id}\\.`));
  const box = await map.boundingBox();
  return x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
}

describe('a wide realm on an upright phone', () => {
  it('opens filling the map around the player’s castle, and can be seen whole', async () => {
    await begin(WIDE_REALM, { size: PHONE, touch: true });
    const [board, view] = [
      await map.locator('.board').boundingBox(),
      await map.locator('.view').boundingBox(),
    ];
    expect(board.width).to.be.at.least(view.width - 1);
    expect(board.height).to.be.at.least(view.height - 1);
    expect([await isInView(0), await isInView(23)]).to.eql([true, false]);
    await button('Show the whole realm').tap();
    expect(await isInView(23)).to.equal(true);
  });

  it('tells of an attack clear of the castles and the dock, and a tap at the edge leads there', async () => {
    const tag = await begin(WIDE_REALM, { size: PHONE, touch: true });
    await tag.dispatch({ type: 'send', seat: 1, from: 12, to: 23, troops: { spearman: 5 } });
    const note = await page.locator('.note').boundingBox();
    const view = await map.locator('.view').boundingBox();
    expect(note.y + note.height).to.be.at.most(view.y + 1);

    const far = await middleOf(castle('Keep 23'));
    const inView = (at, start, length, room) => Math.min(at, start + length - room);
    await page.touchscreen.tap(inView(far.x, view.x, view.width, 90), inView(far.y, view.y, view.height, 14));
    await frames();
    expect(tag.selectedCastle).to.equal(23);
    expect(await isInView(23)).to.equal(true);
  });
});
