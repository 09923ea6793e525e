import { SIDEWAYS, SMALLEST, SMALLEST_SIDEWAYS, WIDE } from '../../../support/sizes.js';
import { checkDockLayout } from './dock-layout.js';

describe('the dock', () => {
  for (const size of [SMALLEST, SMALLEST_SIDEWAYS, SIDEWAYS, WIDE])
    it(`at ${size.width}×${size.height} leaves the map in place, and holds every button at 44 px`, () =>
      checkDockLayout(size));
});
