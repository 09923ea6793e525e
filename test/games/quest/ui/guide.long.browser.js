import { expect } from 'chai';
import { button, frames, mount, page } from '../../../support/index.js';
import { SMALLEST_SIDEWAYS } from '../../../support/sizes.js';

describe('the guide to a quest', () => {
  for (const hero of ['Knight', 'Assassin', 'Wizard']) {
    it(`leads the ${hero} to a first win on hard, by doing only what it says`, async () => {
      const { tag } = await mount('mode="quest" seed="c4" difficulty="hard"', { size: SMALLEST_SIDEWAYS });
      const guide = page.locator('.guide');
      const says = (text) => guide.getByText(text).waitFor();
      const ringed = async () => page.locator(await guide.getAttribute('data-ring'));
      await button('Play').click();
      await says('Choose your hero');
      await (await ringed()).filter({ hasText: hero }).click();
      await says('Fight!');
      await (await ringed()).click();
      await says('Read the enemy’s next move');
      expect(await (await ringed()).innerText()).to.include('Next:');
      await button(/^Light/).click();
      await says('Keep 10 mana');
      while (tag.snapshot.phase === 'combat') {
        await (await ringed()).click();
        await frames();
      }
      expect(tag.snapshot.lastRound.result).to.equal('won');
      await says('Hunt the worst first: Goblin');
      await (await ringed()).click();
      await guide.waitFor({ state: 'detached' });
    });
  }
});
