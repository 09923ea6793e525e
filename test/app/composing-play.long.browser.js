import { expect } from 'chai';
import { exportReplay, restoreGame } from '../../src/engine.ts';
import {
  armiesOf,
  attackDialog,
  castle,
  map,
  middleOf,
  panel,
  queueOf,
} from '../games/conquest/ui/support.js';
import { violations } from '../support/axe.js';
import { focusReaches } from '../support/focus.js';
import { button, emulateTouch, fixture, frames, page, press, until } from '../support/index.js';
import { castleOn, compose, DASHBOARD, tagHtml } from './composing.js';

const KNIGHT_TO_BRISSAC = [{ to: 1, spearman: 0, knight: 1, catapult: 0 }];

describe('a game in a page’s own layout', () => {
  it('is played by mouse, with one selection and one attack across its elements', async () => {
    const { tag } = await compose(DASHBOARD);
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
    expect(armiesOf(tag)).to.eql([
      { to: 2, spearman: 2, knight: 0, catapult: 0 },
      { to: 2, spearman: 6, knight: 0, catapult: 0 },
    ]);

    tag.step(100);
    await castle('Corbeil, yours').waitFor();
    await page.getByText(/castles 3,/).waitFor();
  });

  it('is played by keys, on the map that had the focus last', async () => {
    const { tag } = await compose(
      `${DASHBOARD}<dukes-map id="second" for="war" style="height: 280px"></dukes-map>`,
    );
    await castleOn('#second', 'Aubelle').click();
    await press('Enter', 'Enter', 'ArrowRight', 'Enter', '2', 'Enter', '+');
    expect(armiesOf(tag)).to.eql(KNIGHT_TO_BRISSAC);
    expect(await page.locator('#second [zoomed]:focus-within').count()).to.equal(1);
    expect(await page.locator('[zoomed]').count()).to.equal(1);
    await press('Space');
    expect(tag.paused).to.equal(false);
  });

  it('is played by touch, and a drag moves nothing on the page', async () => {
    await emulateTouch();
    const { tag } = await compose(
      `<dukes-attack-dialog for="war"></dukes-attack-dialog>${tagHtml('layout="custom"', '<dukes-map></dukes-map>')}`,
    );
    const [from, to] = [await middleOf(castle('Aubelle')), await middleOf(castle('Brissac'))];
    await page.touchscreen.start(from);
    await page.touchscreen.move({ x: from.x + 40, y: from.y });
    await page.touchscreen.move(to);
    await map.locator('.forecast').waitFor();
    expect(await middleOf(castle('Brissac'))).to.eql(to);
    await page.touchscreen.end();
    await until(() => armiesOf(tag)[0]?.to === 1);
  });

  it('shows every plan in the panel if there is no attack dialog', async () => {
    const { tag } = await compose(DASHBOARD.replace(/<dukes-attack-dialog.*/, ''));
    await button('Send').click();
    await panel.getByRole('button', { name: 'New attack' }).click();
    await press('ArrowRight', 'Enter', '2', 'Enter');
    expect(armiesOf(tag)).to.eql(KNIGHT_TO_BRISSAC);
    await press('t');
    await panel.getByRole('dialog', { name: 'Standing orders' }).waitFor();
  });

  it('gives keys to the game whose element has the focus, and leaves the page’s own fields alone', async () => {
    const { tags, container } = await compose(
      `<dukes-castle-panel id="a" for="war"></dukes-castle-panel><dukes-castle-panel id="b" for="other"></dukes-castle-panel>
      ${tagHtml('layout="custom"', '<input aria-label="Comment">')}${tagHtml('layout="custom"', '', 'other')}`,
    );
    const heard = [];
    for (const type of ['keydown', 'input']) container.addEventListener(type, () => heard.push(type));
    await page.locator('#b').getByRole('heading').click();
    await press('2');
    expect(tags.map(queueOf)).to.eql([[], ['knight']]);
    expect(heard).to.eql([]);

    await page.getByLabel('Comment').click();
    await press('1');
    expect(tags.map(queueOf)).to.eql([[], ['knight']]);
    expect(heard).to.eql(['keydown', 'input']);
  });

  it('opens its dialogs over the tag, which have the focus and give it back', async () => {
    const { tag } = await compose(DASHBOARD);
    await castle('Aubelle').click();
    await press('Escape');
    const menu = page.getByRole('dialog', { name: 'Menu' });
    await focusReaches(page, '.dialog button');
    const [card, box] = [await menu.boundingBox(), tag.getBoundingClientRect()];
    expect(card.y).to.be.at.least(box.top);
    expect(card.y + card.height).to.be.at.most(box.bottom);
    expect(await button('Quit').count()).to.equal(0);
    await press('2');
    expect(queueOf(tag)).to.eql([]);
    await press('Escape');
    await focusReaches(page, '[data-castle="0"]');
  });

  it('opens them in the window if the tag has no room, and the page stays usable', async () => {
    await compose(
      `<dukes-toolbar for="war"></dukes-toolbar><button>Subscribe</button>${tagHtml('layout="custom"')}`,
    );
    await button('Menu').click();
    await button('How to play').click();
    const { y, height } = await page.getByRole('dialog').boundingBox();
    expect(y).to.be.at.least(0);
    expect(height).to.be.above(300);
    await button('Subscribe').click();
  });

  it('scrolls to what answers the player, and to the map when they must aim', async () => {
    const gap = '<div style="height: 2000px"></div>';
    await compose(
      `${tagHtml('layout="custom"', '<dukes-map></dukes-map>').replace('"none"', '"far"')}${gap}
      <dukes-toolbar for="war"></dukes-toolbar><dukes-castle-panel for="war"></dukes-castle-panel>`,
    );
    const comesIntoView = async (selector) => {
      const element = await page.locator(selector).element();
      await until(() => element.getBoundingClientRect().top >= 0);
      expect(element.getBoundingClientRect().bottom).to.be.at.most(innerHeight);
    };
    for (const [name, selector] of [
      ['Save', '.note'],
      ['Hint', '.advice'],
      ['Menu', '.dialog'],
    ]) {
      await button(name).click();
      await comesIntoView(selector);
    }
    await press('Escape');
    await castle('Aubelle').click();
    await button('Send').click();
    await button('New attack').click();
    await comesIntoView('[data-castle="1"]');
  });

  it('rings a hint’s castle on a bound map', async () => {
    await compose(DASHBOARD);
    await button('Hint').click();
    await map.locator('.advised').waitFor();
  });

  it('shows a replay, and then the game again', async () => {
    const { tag } = await compose(DASHBOARD);
    await tag.dispatch({ type: 'send', from: 0, to: 2, troops: { spearman: 5, knight: 2 } });
    tag.step(200);
    await tag.importGame(exportReplay(restoreGame(tag.exportGame())));
    tag.pause();
    await castle('Corbeil, neutral').waitFor();
    const [bar, realm] = [await page.locator('dukes-replay-bar').boundingBox(), await map.boundingBox()];
    expect(bar.y).to.be.at.least(realm.y + realm.height);
    await page.getByRole('slider').fill('200');
    await castle('Corbeil, held by').waitFor();
    await page.locator('dukes-replay-bar').getByRole('button').last().click();
    await button('Send').waitFor();
  });

  it('has sizes of its own, which hold the controls under a page’s reset', async () => {
    fixture('<style>* { margin: 0; padding: 0; border: 0; font: 30px/3 cursive; color: red }</style>');
    await compose(DASHBOARD);
    await castle('Corbeil').click();
    await button('Attack').click();
    await frames();
    expect(await map.boundingBox()).to.include({ width: 640, height: 420 });
    expect(await page.locator('dukes-toolbar').boundingBox()).to.include({ height: 48 });
    for (const dockPage of [panel, attackDialog]) {
      const box = await dockPage.boundingBox();
      expect(box).to.include({ width: 360, height: 178 });
      const parts = dockPage.locator('button, .line, .line *, .forecast').and(page.locator(':visible'));
      for (const part of await parts.elements()) {
        const { left, right, bottom } = part.getBoundingClientRect();
        expect(left).to.be.above(box.x);
        expect(right).to.be.below(box.x + box.width);
        expect(bottom).to.be.below(box.y + box.height);
      }
    }
    expect(await attackDialog.locator('.line').boundingBox()).to.include({ height: 18 });
  });

  it('passes axe', async () => {
    await compose(`<main><h1>War</h1>${DASHBOARD}</main>`);
    await button('Send').click();
    await button('New attack').waitFor();
    expect(await violations(page)).to.eql([]);
  });
});
