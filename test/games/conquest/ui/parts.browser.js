import { expect } from 'chai';
import { button, fixture, mount, page, press } from '../../../support/index.js';
import { attackDialog, begin, castle, map, panel } from './support.js';

const COLOR = 'rgb(1, 2, 3)';
/** In a window of 800 × 600. */
const DOCK = { x: 584, y: 48, width: 216, height: 552 };

/** Checks that a site's rule for a part reaches this element, in place of its own background and border. */
async function expectPart(part, locator) {
  const rule = fixture(`<style>#tag::part(${part}) { background: ${COLOR}; border-color: ${COLOR} }</style>`);
  expect(getComputedStyle(await locator.element())).to.include({
    backgroundColor: COLOR,
    backgroundImage: 'none',
    borderBottomColor: COLOR,
  });
  rule.remove();
}

describe('a site’s ::part rules', () => {
  it('style the title screen', async () => {
    await mount();
    await expectPart('title', page.locator('dukes-title'));
  });

  it('style the toolbar', async () => {
    await begin();
    const toolbar = page.locator('dukes-toolbar');
    await expectPart('toolbar', toolbar);
    expect(await toolbar.boundingBox()).to.eql({ x: 0, y: 0, width: 800, height: 48 });
  });

  it('style the map, with its frame', async () => {
    await begin();
    await expectPart('map', map);
    expect(await map.boundingBox()).to.eql({ x: 0, y: 74, width: 584, height: 526 });
  });

  it('style the castle panel, and space its content', async () => {
    await begin();
    await expectPart('panel', panel);
    expect(await panel.boundingBox()).to.eql(DOCK);

    fixture('<style>#tag::part(panel) { padding: 20px; row-gap: 30px }</style>');
    const header = await panel.locator('header').boundingBox();
    const wealth = await panel.locator('.wealth').boundingBox();
    expect(header).to.include({ x: DOCK.x + 21, y: DOCK.y + 21 });
    expect(wealth.y).to.equal(header.y + header.height + 30);
  });

  it('style as dialogs each page that takes the panel’s place, and the menu', async () => {
    await begin();
    await castle('Aubelle').click();
    const pages = {
      Enter: attackDialog,
      s: page.locator('dukes-quick-send'),
      t: page.locator('dukes-standing-orders'),
    };
    for (const [key, dockPage] of Object.entries(pages)) {
      await press(key);
      await expectPart('dialog', dockPage);
      expect(await dockPage.boundingBox()).to.eql(DOCK);
      await press('Escape');
    }
    await button('Menu').click();
    await expectPart('dialog', page.getByRole('dialog'));
  });
});
