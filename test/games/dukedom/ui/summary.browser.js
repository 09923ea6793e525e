import { expect } from 'chai';
import { startGame } from '../../../../src/engine/play.ts';
import { dukedomRules } from '../../../../src/games/dukedom/rules/index.ts';
import { highlights } from '../../../../src/games/dukedom/ui/story.ts';
import { speak } from '../../../support/fit.js';
import { mount, page } from '../../../support/index.js';
import { SMALLEST } from '../../../support/sizes.js';

describe('the last screen of a reign', () => {
  it('fits the whole story and four plots on a phone, in each language', async () => {
    const game = startGame(dukedomRules, { seed: 'hours', difficulty: 'normal' });
    while (!game.over) game.dispatch(game.suggest());
    const { name, moments } = game.snapshot();
    const { tag } = await mount('mode="dukedom"', { size: SMALLEST });
    await tag.importGame(game.serialize());
    const summary = await page.locator('dukes-dukedom-chronicle').element();
    expect(tag.snapshot.ending).to.equal('crowned');
    expect(await page.locator('.side-panel .state').textContent()).not.to.include('The King has about');
    for (const language of ['fr', 'de', 'es', 'en']) {
      await speak(page, language);
      expect(summary.querySelector('p').textContent, language).to.include(name);
      expect(summary.textContent, language).not.to.include('{');
      expect(summary.querySelectorAll('dd')).to.have.length(1 + 3 + highlights(moments).length);
      expect(summary.querySelectorAll('polyline')).to.have.length(5);
      expect(summary.scrollHeight, language).to.be.at.most(300);
      expect(summary.querySelector('svg').clientHeight, language).to.be.above(30);
    }
  });
});
