import { expect } from 'chai';
import { LANGUAGES } from '../../../../src/runtime/language.ts';
import { violations } from '../../../support/axe.js';
import { page } from '../../../support/index.js';
import { PHONE, SMALLEST, WIDE } from '../../../support/sizes.js';
import { beforeLastWave, expectPanelsToFit, panels, underBoss } from './layout-support.js';

describe('defense’s last mission', () => {
  const moments = [beforeLastWave(), underBoss()];

  for (const size of [SMALLEST, PHONE, { width: 640, height: 480 }, WIDE])
    // German runs longest. The others are tried where space is shortest.
    for (const language of size === SMALLEST ? LANGUAGES : ['de'])
      it(`fits ${size.width} × ${size.height} in ${language}, with a field that keeps its size`, () =>
        expectPanelsToFit(moments, { size, language }));

  for (const size of [WIDE, SMALLEST])
    it(`passes axe in both themes at ${size.width} × ${size.height}`, async () => {
      const oneShelfEach = moments.map((moment) => ({ ...moment, tabKeys: 'e' }));
      for await (const panel of panels(oneShelfEach, { size }))
        expect(await violations(page), panel).to.eql([]);
    });
});
