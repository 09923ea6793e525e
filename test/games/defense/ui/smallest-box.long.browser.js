import { expect } from 'chai';
import { violations } from '../../../support/axe.js';
import { page } from '../../../support/index.js';
import { SMALLEST } from '../../../support/sizes.js';
import { beforeLastWave, expectPanelsToFit } from './layout-support.js';

describe('defense’s last mission', () => {
  it('fits the smallest box in German, with a field that keeps its size, and passes axe', async () => {
    await expectPanelsToFit([beforeLastWave()], { size: SMALLEST, language: 'de' });
    expect(await violations(page)).to.eql([]);
  });
});
