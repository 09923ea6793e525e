import { expect } from 'chai';
import { PlayerInput } from '../../../../src/games/conquest/ui/state/player-input.ts';
import { focusReaches } from '../../../support/focus.js';
import { button, page, press } from '../../../support/index.js';
import { mountBare } from './bare-provider.js';
import { armiesOf, attackDialog, castle, FOUR_CASTLES, map, panel } from './support.js';

const LAYOUT = `
  <header><dukes-standings></dukes-standings></header>
  <div style="display: grid; grid-template-columns: 360px 640px">
    <aside>
      <dukes-castle-panel></dukes-castle-panel>
      <p>The site’s own text.</p>
      <dukes-attack-dialog></dukes-attack-dialog>
    </aside>
    <main><dukes-map></dukes-map></main>
  </div>`;

describe('conquest’s elements, apart from their scene', () => {
  it('share a selection and an attack through context alone', async () => {
    const { store } = await mountBare(LAYOUT, FOUR_CASTLES);
    expect(await attackDialog.isVisible()).to.equal(false);
    await castle('Dormans').click();
    await panel.getByRole('heading', { name: 'Dormans' }).waitFor();
    await button('Select all your castles').click();
    await panel.getByRole('heading', { name: '2 castles' }).waitFor();
    expect(await map.locator('[aria-pressed=true]').count()).to.equal(2);

    await button('Send').click();
    await button('New attack').click();
    await castle('Corbeil').click();
    await focusReaches(page, '[role="dialog"]');
    await attackDialog.getByRole('spinbutton', { name: /^Spearman/ }).fill('8');
    await button('Confirm').click();
    await attackDialog.waitFor({ state: 'hidden' });
    expect(armiesOf({ snapshot: store.snapshot$.value })).to.eql([
      { to: 2, spearman: 2, knight: 0, catapult: 0 },
      { to: 2, spearman: 6, knight: 0, catapult: 0 },
    ]);

    store.step(100);
    await castle('Corbeil, yours').waitFor();
    await page.getByText(/castles 3,/).waitFor();
  });

  it('have sizes of their own, which hold their controls', async () => {
    await mountBare(LAYOUT, FOUR_CASTLES);
    await castle('Corbeil').click();
    await button('Attack').click();
    expect(await map.boundingBox()).to.include({ width: 640, height: 420 });
    for (const dockPage of [panel, attackDialog]) {
      const box = await dockPage.boundingBox();
      expect(box).to.include({ width: 360, height: 178 });
      for (const part of await dockPage
        .locator('button, .line, .line *, .forecast')
        .and(page.locator(':visible'))
        .elements()) {
        const { right, bottom } = part.getBoundingClientRect();
        expect(right).to.be.at.most(box.x + box.width);
        expect(bottom).to.be.at.most(box.y + box.height);
      }
    }
    expect(await attackDialog.locator('.line').boundingBox()).to.include({ height: 18 });
  });

  it('obey keys that are handed to their shared state, on the map that had the focus last', async () => {
    const { provider, store, tag } = await mountBare(
      `${LAYOUT}<dukes-map id="second"></dukes-map>`,
      FOUR_CASTLES,
    );
    provider.addEventListener('keydown', (event) => {
      if (store.instances.get(PlayerInput, store, tag).press(event.key)) event.preventDefault();
    });
    await castle('Aubelle').last().click();
    await press('Enter', 'Enter', 'ArrowRight', 'Enter', '2', 'Enter', '+');
    expect(armiesOf({ snapshot: store.snapshot$.value })).to.eql([
      { to: 1, spearman: 0, knight: 1, catapult: 0 },
    ]);
    expect(await page.locator('#second[zoomed]:focus-within').count()).to.equal(1);
    expect(await page.locator('[zoomed]').count()).to.equal(1);
  });
});
