import { expect } from 'chai';
import { button, page, press } from '../../../support/index.js';
import { PHONE } from '../../../support/sizes.js';
import { armiesOf, attackDialog, begin, castle, dockButton, FOUR_CASTLES, ofOwnCastles } from './support.js';

describe('several castles', () => {
  it('are selected by Shift-click and X, and each that can pay obeys', async () => {
    const tag = await begin(FOUR_CASTLES);
    const queues = () => ofOwnCastles(tag, 'queue').map((queue) => queue.map(({ item }) => item));
    await castle('Dormans').click({ modifiers: ['Shift'] });
    await press('2', '0');
    expect(queues()).to.eql([['knight', 'level'], ['knight']]);
    await press('x', '1');
    expect(queues()[0]).to.eql(['knight', 'level']);
    await press('x');
    expect(await page.locator('[data-castle][aria-pressed=true]').count()).to.equal(2);
  });

  it('all give troops to an attack, in proportion to what they have', async () => {
    const tag = await begin(FOUR_CASTLES);
    const spearmen = attackDialog.getByRole('spinbutton', { name: /^Spearman/ });
    await castle('Dormans').click({ modifiers: ['Shift'] });
    await castle('Corbeil').click();
    await dockButton('Attack').click();
    await spearmen.fill('1');
    await attackDialog.getByText(/defeat/).waitFor();
    await spearmen.fill('8');
    await attackDialog.getByText(/taken/).waitFor();
    await dockButton('Confirm').click();
    expect(armiesOf(tag).map(({ spearman }) => spearman)).to.eql([2, 6]);
  });

  it('have buttons that a hint does not cover', async () => {
    await begin(FOUR_CASTLES, { size: PHONE });
    await button('Hint').click();
    const card = await page.locator('.advice').boundingBox();
    const selectAll = await button('Select all your castles').boundingBox();
    expect(card.y).to.be.at.least(selectAll.y + selectAll.height);
  });
});
