import { expect } from 'chai';
import { LANGUAGES } from '../../../../src/runtime/language.ts';
import { violations } from '../../../support/axe.js';
import { misfits } from '../../../support/fit.js';
import { frames, page, press } from '../../../support/index.js';
import { PHONE, SIDEWAYS, SMALLEST, SMALLEST_SIDEWAYS, WIDE } from '../../../support/sizes.js';
import { mountDefense } from '../support.js';
import { beforeLastWave, expectPanelsToFit, FIT, panels, startGuide, underBoss } from './layout-support.js';

describe('defense’s last mission', () => {
  const moments = [beforeLastWave(), underBoss()];

  for (const size of [SMALLEST, PHONE, { width: 640, height: 480 }, WIDE])
    // German runs longest. The others are tried where space is shortest.
    for (const language of size === SMALLEST ? LANGUAGES : ['de'])
      it(`fits ${size.width} × ${size.height} in ${language}, with a field that keeps its size`, () =>
        expectPanelsToFit(moments, { size, language }));

  for (const size of [SIDEWAYS, SMALLEST_SIDEWAYS])
    for (const language of size === SIDEWAYS ? ['de'] : LANGUAGES)
      it(`fits ${size.width} × ${size.height} in ${language}, above the guide`, () =>
        expectPanelsToFit(moments, { size, language, guide: true }));

  for (const size of [WIDE, SMALLEST])
    it(`passes axe in both themes at ${size.width} × ${size.height}`, async () => {
      const oneShelfEach = moments.map((moment) => ({ ...moment, tabKeys: 'e' }));
      for await (const panel of panels(oneShelfEach, { size }))
        expect(await violations(page), panel).to.eql([]);
    });
});

describe('defense for several seats, sideways', () => {
  const fit = { ...FIT, parts: `${FIT.parts}, .duellists button, .raid-terms` };

  for (const size of [SIDEWAYS, SMALLEST_SIDEWAYS])
    for (const [name, options, key] of [
      ['four allies', { players: 4 }, 't'],
      ['a duel', { players: 2, duel: true }, 's'],
    ])
      it(`fits ${name} at ${size.width} × ${size.height}, above the guide`, async () => {
        const { tag } = await mountDefense('autostart paused lang="de"', { size, realTime: true });
        await tag.newGame({ mission: 'endless', ...options });
        await page.locator('.nameplate').first().waitFor();
        await startGuide();
        await page.locator('.cursor').focus();
        for (const pressed of [key, 'n']) {
          await press(pressed);
          await frames();
          expect(await misfits(page, fit), pressed).to.eql([]);
        }
      });
});
