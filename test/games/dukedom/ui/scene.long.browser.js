import { expect } from 'chai';
import { SMALLEST, WIDE } from '../../../support/sizes.js';
import { panelFaults } from './support.js';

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
});
