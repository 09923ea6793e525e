import { expect } from 'chai';
import { focusReaches } from '../../../support/focus.js';
import { button, emulateMedia, fakeTime, mount, page } from '../../../support/index.js';
import { PHONE, SIDEWAYS, SMALLEST, SMALLEST_SIDEWAYS, WIDE } from '../../../support/sizes.js';
import { expectVictory, playSteps, screenFaults, victory } from './support.js';

/** What is left of a box that has the guide's strip at its foot. */
const withGuide = ({ width, height }) => ({ width, height: height - 44 });

describe('a whole quest', function () {
  this.timeout(600_000);

  it('is played from the hero chooser to the Dragon’s death, by keys and by touch', async () => {
    const { seed, steps } = victory('knight');
    const clock = fakeTime();
    await emulateMedia({ reducedMotion: 'reduce' });
    const mounted = await mount(`mode="quest" seed="${seed}"`, { size: PHONE, touch: true });
    await button('Play').press('Enter');
    await focusReaches(page, '.chooser');
    await playSteps(mounted.tag, clock, steps);
    await expectVictory(mounted);
  });

  for (const [size, languages] of [
    [SMALLEST, ['fr', 'de', 'es', 'en']],
    [withGuide(SMALLEST_SIDEWAYS), ['fr', 'de', 'es', 'en']],
    [SIDEWAYS, ['de', 'en']],
    [WIDE, ['en']],
  ]) {
    it(`has screens that fit ${size.width}×${size.height} and pass axe in both themes`, async () => {
      const heroes = ['knight', 'assassin', 'wizard'];
      expect(await screenFaults(size, { languages, heroes, audit: true })).to.eql([]);
    });
  }
});
