import { expect } from 'chai';
import { inspector, speak } from '../../../support/fit.js';
import { page, passTime } from '../../../support/index.js';
import { PHONE, SIDEWAYS, SMALLEST, SMALLEST_SIDEWAYS } from '../../../support/sizes.js';
import { mountDefense } from '../support.js';

const LANGUAGES = ['en', 'de', 'es', 'fr'];
const FIT = {
  scene: 'dukes-campaign',
  parts: 'button:not(.site, [data-tech]), .site b, .technology, .tree small, .heroes, .heroes ul, .page',
};

/** The names on the map that are hidden, or that another name overlaps. */
async function unreadableNames() {
  const names = await page.locator('.site b').elements();
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const boxes = names.map((name) => name.getBoundingClientRect());
  return names
    .filter((_, index) => boxes.filter((other) => overlap(boxes[index], other)).length !== 1)
    .map(({ textContent }) => textContent);
}

describe('the campaign’s screen', () => {
  for (const size of [SMALLEST, PHONE, SMALLEST_SIDEWAYS, SIDEWAYS]) {
    it(`fits ${size.width}×${size.height} in every language, and names its missions`, async () => {
      const { tag } = await mountDefense('autostart paused', { size, touch: true });
      await tag.dispatch({ type: 'startWave' });
      await passTime(1100);
      await page.getByRole('button', { name: 'Menu' }).click();
      await page.getByRole('button', { name: 'Campaign map' }).click();
      await page.locator('.site.next').waitFor();
      const { faults, inspect } = inspector(page, LANGUAGES, FIT);
      for (const language of LANGUAGES) {
        await speak(page, language);
        faults.push(...(await unreadableNames()));
      }
      for (const tab of [2, 1, 0]) {
        await page.locator('dukes-campaign .tabs button').nth(tab).click();
        await inspect(false);
      }
      await page.locator('.map-actions .primary').click();
      await inspect(false);
      await page.locator('.difficulties button').last().click();
      await page.locator('.onslaught').waitFor();
      await inspect(false);
      expect(faults).to.eql([]);
    });
  }
});
