import { expect } from 'chai';
import { LANGUAGES } from '../../src/runtime/language.ts';
import { violations } from '../support/axe.js';
import { mount, page } from '../support/index.js';
import { SMALLEST, SMALLEST_SIDEWAYS, WIDE } from '../support/sizes.js';
import { overflowsIn } from './overflow.js';
import { screens } from './screens.js';

describe('every screen', function () {
  this.timeout(600_000);

  for (const size of [WIDE, SMALLEST]) {
    it(`gives axe-core nothing to find, in either theme, ${size.width} pixels wide`, async () => {
      const { tag } = await mount('', { size });
      const found = [];
      for await (const screen of screens(tag))
        found.push(...(await violations(page)).map((line) => `${screen}, ${line}`));
      expect(found.join('\n')).to.equal('');
    });
  }

  for (const language of LANGUAGES) {
    it(`has no text that overflows at 568×300, in ${language}`, async () => {
      expect(await overflowsIn(language, SMALLEST_SIDEWAYS)).to.eql([]);
    });
  }

  // Spanish is in the quick suite.
  for (const language of LANGUAGES.filter((other) => other !== 'es')) {
    it(`has no text that overflows at 320×480, in ${language}`, async () => {
      expect(await overflowsIn(language)).to.eql([]);
    });
  }
});
