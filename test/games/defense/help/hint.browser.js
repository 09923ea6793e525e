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

  it('takes its marks away when it is dismissed', async () => {
    await mountDefense();
    await button('Hint').click();
    await page.locator('.advised').waitFor();
    await button('Dismiss').click();
    expect(await page.locator('.spot, .advised').count()).to.equal(0);
  });
});
