import { expect } from 'chai';
import { inspector, speak } from '../../../support/fit.js';
import { button, page, press } from '../../../support/index.js';
import { SMALLEST_SIDEWAYS } from '../../../support/sizes.js';
import { begin, castle, FOUR_CASTLES } from './support.js';

const FIT = { scene: 'dukes-conquest', parts: '.dock :is(button, .hint, .forecast, .body)' };

describe('conquest on a phone held sideways', () => {
  for (const size of [SMALLEST_SIDEWAYS, { width: 800, height: 360 }])
    it(`fits every page of the dock at ${size.width}×${size.height}, over the guide, in each language`, async () => {
      const tag = await begin(FOUR_CASTLES, { size });
      const { faults, inspect } = inspector(page, ['de', 'es', 'fr', 'en'], FIT);
      await speak(page, 'en');
      await button('Menu').click();
      await button('Start the guide').click();
      await page.locator('.guide').waitFor();
      await tag.dispatch({ type: 'send', seat: 1, from: 1, to: 0, troops: { spearman: 2 } });
      await castle('Aubelle').click();
      for (const [keys, shown] of [
        [['1', '1', '2'], '.clear'],
        [['Enter'], '[step=attacks]'],
        [['Enter', 'ArrowRight'], '[step=target]'],
        [['Enter', '1', '3'], '[step=troops]'],
        [['Escape', 's', 'ArrowRight'], '[step=quick]'],
        [['Escape', 't'], '[step=standing]'],
        [['r'], '[step=rally]'],
      ]) {
        await press(...keys);
        await page.locator(shown).waitFor();
        await inspect(false);
      }
      expect(faults).to.eql([]);
    });
});
