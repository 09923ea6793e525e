import { expect } from 'chai';
import { logged, mount, onCleanup, page, stub, until } from '../support/index.js';

function broken() {
  throw new Error('It is broken.');
}

const FAULTS = {
  matchMedia: [window, 'matchMedia', broken],
  IntersectionObserver: [window, 'IntersectionObserver', broken],
  ResizeObserver: [window, 'ResizeObserver', broken],
  'Intl.NumberFormat': [Intl, 'NumberFormat', broken],
  'a canvas': [HTMLCanvasElement.prototype, 'getContext', () => null],
  painting: [CanvasRenderingContext2D.prototype, 'clearRect', broken],
  'adopted style sheets': [ShadowRoot.prototype, 'adoptedStyleSheets', undefined],
  'random numbers': [crypto, 'getRandomValues', broken],
};

describe('a tag that cannot start', function () {
  this.timeout(20_000);

  for (const [name, fault] of Object.entries(FAULTS)) {
    it(`says so to the player and the page, and is ready, without ${name}`, async () => {
      // The browser itself tells the window of an element that throws as it is made, and Mocha listens there.
      const { onerror } = window;
      window.onerror = () => true;
      onCleanup(() => (window.onerror = onerror));
      stub(...fault);
      const { heard } = await mount('autostart paused preset="skirmish"');
      await until(() => heard('error').length);
      await page.getByRole('alert').waitFor();
      expect(heard('error')[0].code).to.equal('unexpected');
      logged.errors.splice(0);
    });
  }
});
