import { expect } from 'chai';
import { button, doublePress, emulateTouch, mount, page, press, until } from '../support/index.js';
import { DUEL } from '../support/scenarios.js';
import { castle } from './support.js';

describe('a double press', () => {
  for (const touch of [false, true]) {
    it(`by ${touch ? 'finger' : 'mouse'} does not reach the game that its first half started`, async () => {
      if (touch) await emulateTouch();
      const { tag } = await mount('seed="a" preset="skirmish"');
      await doublePress(button('Play'), { touch, between: () => castle(0).waitFor() });
      expect(tag.selectedCastle).to.equal(0);
    });
  }

  it('does not undo a switch, and a later press does', async () => {
    const { tag } = await mount('autostart preset="skirmish"');
    await doublePress(button('Pause'));
    expect(tag.paused).to.equal(true);
    await button('Resume').click();
    expect(tag.paused).to.equal(false);
  });

  it('does not answer the question that its first half raised', async () => {
    const { tag } = await mount('autostart paused preset="skirmish"');
    await tag.save('keep');
    await button('Load').click();
    await button('Delete keep').waitFor();
    await doublePress(button('Delete keep'));
    expect(await button('Delete?').count()).to.equal(1);
    await tag.load('keep');
  });

  it('gives the same order twice where the control has stayed what it was', async () => {
    const { tag } = await mount('paused');
    await tag.newGame(DUEL);
    await doublePress(button(/^Train: Spearman/));
    expect(tag.snapshot.castles[0].queue).to.have.length(2);
  });
});

describe('a held Enter', () => {
  it('presses once', async () => {
    const { tag } = await mount('seed="a" preset="skirmish"');
    await button('Play').focus();
    await page.keyboard.down('Enter');
    await page.locator('[data-castle]:focus').waitFor();
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await press('Space');
    await until(() => tag.paused);
    expect(await page.locator('dukes-attack-dialog').count()).to.equal(0);
  });
});
