import { expect } from 'chai';
import { button, mount, page } from '../support/index.js';
import { DUEL } from '../support/scenarios.js';
import { SMALLEST } from '../support/sizes.js';

const sign = page.locator('dukes-toolbar').getByText('Paused');

it('the toolbar says Paused whenever time stands still, clear of the game', async () => {
  const { tag } = await mount('turn-duration="5000"', { size: SMALLEST });
  await tag.newGame(DUEL);
  expect(await sign.isVisible()).to.equal(false);
  await button('Send').click();
  await sign.waitFor();
  expect([tag.running, tag.paused]).to.eql([false, false]);
  const { y, height } = await sign.boundingBox();
  expect(y + height).to.be.at.most((await page.locator('.stage').boundingBox()).y);
  await button('Close').click();
  await sign.waitFor({ state: 'hidden' });
  tag.pause();
  await sign.waitFor();
});
