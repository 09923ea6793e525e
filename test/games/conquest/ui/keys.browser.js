import { expect } from 'chai';
import { button, fakeTime, page, press } from '../../../support/index.js';
import { attackDialog, begin, castle, middleOf, queueOf } from './support.js';

describe('conquest’s keys', () => {
  let tag;
  beforeEach(async () => {
    fakeTime();
    tag = await begin();
    await castle('Aubelle').click();
  });

  it('Space resumes and pauses on the map, and does nothing in the dialog', async () => {
    await press('Space');
    expect(tag.paused).to.equal(false);
    await press('Space');
    expect(tag.paused).to.equal(true);
    await press('Enter', 'Space');
    expect(tag.paused).to.equal(true);
  });

  it('digits queue from the top row and the numpad, and either decimal key cancels', async () => {
    await press('0', '1', '2', '3', 'Numpad1', 'Control+2', 'Alt+3');
    expect(queueOf(tag)).to.eql(['level', 'spearman', 'knight', 'catapult', 'spearman']);
    await press('.', 'NumpadDecimal');
    expect(queueOf(tag)).to.eql(['knight', 'catapult', 'spearman']);
  });

  it('arrows move the selection, and orders work only on the player’s own castles', async () => {
    await press('ArrowRight', 'ArrowRight');
    expect(tag.selectedCastle).to.equal(2);
    await press('ArrowLeft');
    expect(tag.selectedCastle).to.equal(1);
    const before = tag.snapshot;
    await press('1', '0', '.', 'Enter');
    await page.getByText('Select one of your own castles').first().waitFor();
    expect(await attackDialog.count()).to.equal(0);
    expect(tag.snapshot).to.eql(before);
  });

  it('Escape on the map stops time and opens the menu, which has Quit', async () => {
    await press('Space', 'Escape');
    await button(/^Quit/).waitFor();
    expect(tag.running).to.equal(false);
  });

  it('plus and minus zoom the map', async () => {
    const distance = async () =>
      (await middleOf(castle('Brissac'))).x - (await middleOf(castle('Aubelle'))).x;
    const far = await distance();
    await press('+');
    const near = await distance();
    expect(near).to.be.above(far);
    await press('-');
    expect(await distance()).to.be.below(near);
  });
});
