import { expect } from 'chai';
import { frames, page, press } from '../../../support/index.js';
import { THREE_CASTLES } from '../../../support/scenarios.js';
import { begin, castle, dockButton, map, queueOf } from './support.js';

/** Walks through a long queue and an attack in a window of this size, and checks the layout of each page. */
export async function checkDockLayout(size) {
  const tag = await begin(THREE_CASTLES, { size });
  const mapBox = await map.boundingBox();
  async function check() {
    expect(await map.boundingBox()).to.eql(mapBox);
    const dock = await page.locator('.dock').boundingBox();
    const isBeside = dock.x >= mapBox.x + mapBox.width - 1;
    const isBelow = dock.y >= mapBox.y + mapBox.height - 1;
    expect(isBeside || isBelow).to.equal(true);
    for (const control of await dockButton(/./).elements()) {
      const { width, height, left, right, bottom } = control.getBoundingClientRect();
      expect(Math.min(width, height), control.textContent).to.be.at.least(44);
      expect(left).to.be.at.least(dock.x);
      expect(right).to.be.at.most(size.width);
      expect(bottom).to.be.at.most(size.height);
    }
  }

  const spearmen = Array(39).fill('spearman');
  for (const troop of spearmen) await tag.dispatch({ type: 'train', castle: 0, troop });
  await castle('Aubelle').click();
  await press('2');
  await frames();
  const more = dockButton(/^Show \d+ more/);
  await more.waitFor();
  await check();
  while (await more.count()) await more.click();
  await dockButton(/^Remove Knight/).click();
  expect(queueOf(tag)).to.eql(spearmen);

  for (const control of [dockButton('Send'), dockButton('New attack'), castle('Brissac')]) {
    await control.click();
    await check();
  }
}
