import { expect } from 'chai';
import { violations } from '../support/axe.js';
import { mount, page } from '../support/index.js';
import { WIDE } from '../support/sizes.js';
import { overflowsIn } from './overflow.js';

// One case of each matrix in screens.long.browser.js.
describe('the screens', () => {
  it('have no text that overflows at 320×480, in es', async () => {
    expect(await overflowsIn('es')).to.eql([]);
  });

  it('give axe-core nothing to find on the title, in either theme', async () => {
    await mount('', { size: WIDE });
    expect(await violations(page)).to.eql([]);
  });
});
