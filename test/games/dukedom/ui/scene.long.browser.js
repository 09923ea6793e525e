import { expect } from 'chai';
import { focusReaches } from '../../../support/focus.js';
import { button, emulateMedia, mount, page, until } from '../../../support/index.js';
import { SIDEWAYS, SMALLEST, SMALLEST_SIDEWAYS, WIDE } from '../../../support/sizes.js';
import { answer, GAME, panelFaults } from './support.js';

describe('each panel of a dukedom', function () {
  this.timeout(600_000);

  for (const [size, languages] of [
    [SMALLEST, ['fr', 'de', 'es', 'en']],
    [WIDE, ['de', 'en']],
  ]) {
    it(`fits ${size.width}×${size.height} and passes axe in both themes`, async () => {
      expect(await panelFaults(size, languages, { audit: true })).to.eql([]);
    });
  }

  for (const [size, guide] of [
    [SMALLEST_SIDEWAYS, true],
    [SMALLEST_SIDEWAYS, false],
    [SIDEWAYS, true],
  ]) {
    it(`fits ${size.width}×${size.height} ${guide ? 'with' : 'without'} the guide`, async () => {
      expect(await panelFaults(size, ['fr', 'de', 'es', 'en'], { audit: false, guide })).to.eql([]);
    });
  }
});

describe('a reign', () => {
  it('is played from the title screen to its end with the keyboard alone', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const { tag, heard } = await mount(GAME, { size: { width: 800, height: 760 } });
    await button('Play').press('Enter');
    await focusReaches(page, '.plan .primary');
    expect(await page.locator('dukes-toolbar .turn').textContent()).to.equal('Year 1');
    while (tag.snapshot.status === 'playing') await answer(tag);
    const { turn, outcome } = tag.snapshot;
    expect(turn).to.be.above(5);
    expect(heard('turn')).to.have.length(turn);
    expect(heard('gameover')).to.have.length(1);
    expect(heard('gameover')[0]).to.include({ mode: 'dukedom', outcome });
    await page.locator('.dialog .primary').click();
    await until(() => tag.snapshot.turn === 0);
  });
});
