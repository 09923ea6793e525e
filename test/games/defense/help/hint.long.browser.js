import { expect } from 'chai';
import { button, page } from '../../../support/index.js';
import { includesCell, marks, mountDefense } from '../support.js';

describe('defense’s hint', () => {
  it('marks its cell and its button until it is followed', async () => {
    const { tag } = await mountDefense();
    const advice = page.locator('.advice');
    async function ask() {
      await button('Hint').click();
      await advice.waitFor();
    }
    await ask();
    while (!(await page.locator('.spot').count())) {
      await advice.locator('.primary').click();
      await ask();
    }
    const { ghost } = await marks();
    await page.locator(`.advised[data-order=build-${ghost.kind}]`).waitFor();
    await advice.locator('.primary').click();
    expect(includesCell([tag.snapshot.towers, tag.snapshot.buildings], ghost)).to.equal(true);
    expect(await page.locator('.spot, .advised').count()).to.equal(0);
  });

  it('says why a gate and its walls are built, and why a tower is sold', async () => {
    const { tag } = await mountDefense('autostart paused mission="2" difficulty="hard"');
    await tag.dispatch({ type: 'build', kind: 'magic', x: 7, y: 0 });
    for (const words of [
      /Sell: Magic tower.*within its range/,
      /Gate.*stops the charge/,
      /Wall.*round your gate/,
    ]) {
      await button('Hint').click();
      await page.locator('.advice', { hasText: words }).locator('.primary').click();
    }
    expect(tag.snapshot.towers).to.eql([]);
    expect(tag.snapshot.buildings.map(({ kind }) => kind)).to.eql(['gate', 'wall']);
  });

  it('takes its marks away when it is dismissed', async () => {
    await mountDefense();
    await button('Hint').click();
    await page.locator('.advised').waitFor();
    await button('Dismiss').click();
    expect(await page.locator('.spot, .advised').count()).to.equal(0);
  });
});
