import { expect } from 'chai';
import { FOUR_CASTLES, withCastle } from '../games/conquest/ui/support.js';
import { button, fixture, frames, mountHtml, page, until } from '../support/index.js';
import { compose, DASHBOARD, tagHtml } from './composing.js';

const PANEL = '<dukes-castle-panel id="bound" for="war"></dukes-castle-panel>';
const bound = page.locator('#bound');
const shows = (name) => bound.getByRole('heading', { name }).waitFor();
const showsNothing = () => bound.getByRole('heading').waitFor({ state: 'detached' });

describe('a bound element', () => {
  it('shows nothing until its tag comes, and again once that has gone', async () => {
    const early = fixture(DASHBOARD.replace(/<dukes-of-the-realm.*/, '<dukes-map></dukes-map>') + PANEL);
    await frames();
    expect(await page.locator('button, canvas').count()).to.equal(0);
    const { height } = early.getBoundingClientRect();

    const { tag } = await compose(tagHtml('layout="custom"'));
    await shows('Aubelle');
    expect(early.getBoundingClientRect().height).to.equal(height);
    const place = tag.parentElement;
    tag.remove();
    await showsNothing();
    place.append(tag);
    await shows('Aubelle');
  });

  it('follows a change of `for`, of its tag’s id, and of game', async () => {
    const { tags } = await compose(
      PANEL + tagHtml('layout="custom"') + tagHtml('layout="custom"', '', 'other'),
    );
    await tags[1].newGame(withCastle(FOUR_CASTLES, 0, { name: 'Elsewhere' }));
    await shows('Aubelle');
    const element = await bound.element();
    element.for = 'other';
    await shows('Elsewhere');
    expect(element.getAttribute('for')).to.equal('other');
    await tags[1].newGame(withCastle(FOUR_CASTLES, 0, { name: 'Afresh' }));
    await shows('Afresh');
    element.setAttribute('for', 'renamed');
    await showsNothing();
    tags[0].id = 'renamed';
    await shows('Aubelle');
  });

  it('shows nothing of another game, which the toolbar alone serves', async () => {
    const { tag } = await compose(`${PANEL}<dukes-toolbar id="bar" for="war"></dukes-toolbar>${tagHtml()}`);
    await shows('Aubelle');
    tag.mode = 'dukedom';
    await showsNothing();
    await page.locator('#bar').getByText(/^Year/).waitFor();
    tag.mode = 'conquest';
    await bound.getByRole('heading').waitFor();
  });

  it('finds its tag from inside a shadow root of the page’s', async () => {
    await compose(tagHtml('layout="custom"'));
    fixture('').attachShadow({ mode: 'open' }).innerHTML = PANEL;
    await shows('Aubelle');
  });

  it('works beside the tag’s own screen', async () => {
    await compose(PANEL + tagHtml());
    await page
      .locator('#war')
      .getByRole('button', { name: /^Dormans/ })
      .click();
    await shows('Dormans');
  });

  it('follows its tag’s theme and language as they change, and has a part', async () => {
    const { tag } = await compose(PANEL + tagHtml('layout="custom" theme="light"'));
    const send = await button('Send').element();
    const card = await bound.locator('[part=panel]').element();
    const daylight = getComputedStyle(card).backgroundColor;
    tag.theme = 'dark';
    await until(() => getComputedStyle(card).backgroundColor !== daylight);
    tag.style.setProperty('--dukes-accent', 'rgb(0, 0, 90)');
    await until(() => getComputedStyle(send).backgroundColor === 'rgb(0, 0, 90)');
    tag.style.setProperty('--dukes-radius', '1px');
    await until(() => getComputedStyle(send).borderRadius === '1px');
    tag.style.setProperty('--dukes-heading-font', 'cursive');
    const heading = await bound.getByRole('heading').element();
    await until(() => getComputedStyle(heading).fontFamily === 'cursive');
    tag.lang = 'fr';
    await until(() => send.textContent.includes('Envoyer'));
    fixture('<style>#bound::part(panel) { background: rgb(1, 2, 3) }</style>');
    expect(getComputedStyle(card).backgroundColor).to.equal('rgb(1, 2, 3)');
  });

  for (const layout of ['full', 'custom']) {
    it(`keeps a ${layout} tag’s game running while it is on screen`, async () => {
      const gap = '<div style="height: 3000px"></div>';
      const { tag } = await compose(`${tagHtml(`layout="${layout}"`)}${gap}${PANEL}${gap}`);
      await shows('Aubelle');
      tag.resume();
      (await bound.element()).scrollIntoView();
      await frames(4);
      expect(tag.running).to.equal(true);
      scrollBy(0, 1500);
      await until(() => !tag.running);
      // A custom tag with no children has nothing of its own to see.
      scrollTo(0, 0);
      await frames(4);
      expect(tag.running).to.equal(layout === 'full');
    });
  }
});

describe('layout="custom"', () => {
  it('shows the children in the page’s own font, and waits for newGame', async () => {
    const { tag } = await mountHtml(
      '<dukes-of-the-realm layout=" Custom " style="font-family: cursive"><p>News</p><dukes-map></dukes-map></dukes-of-the-realm>',
    );
    expect(getComputedStyle(await page.getByText('News').element()).fontFamily).to.equal('cursive');
    await frames();
    expect(await page.locator('button, canvas').count()).to.equal(0);
    await tag.newGame(FOUR_CASTLES);
    await button(/^Aubelle/).click();
    await until(() => tag.running);
  });

  it('can be changed for the full screen, with the game kept', async () => {
    const { tag } = await compose(tagHtml('layout="custom"', '<p>News</p>'));
    tag.layout = 'full';
    await button(/^Aubelle/).click();
    expect(await page.getByText('News').isVisible()).to.equal(false);
  });
});
