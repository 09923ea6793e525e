// A game that src/ has never heard of gets all that the tag offers, from one line in the list.
import { expect } from 'chai';
import { GameTag } from '../../src/app/game-tag.ts';
import { GAMES } from '../../src/games/page.ts';
import { button, fixture, page, press, until } from '../support/index.js';
import english from './strings.json';

const WITH_WELL = { ...GAMES, well: { load: () => import('./index.js'), english } };

customElements.define(
  'five-games',
  class extends GameTag {
    constructor() {
      super(WITH_WELL);
    }
  },
);

async function mountFive(attributes = '') {
  const tag = fixture(`<five-games ${attributes}></five-games>`).firstElementChild;
  await tag.ready;
  return tag;
}

const shown = (text) => page.getByText(text).first().waitFor();

describe('a fifth game', () => {
  it('is chosen on the title screen, taught by its guide, played to its last screen and played again', async () => {
    const tag = await mountFive();
    const heard = [];
    for (const type of ['splash', 'gameover'])
      tag.addEventListener(`dukes-${type}`, ({ detail }) => heard.push([type, detail.mode]));
    await button('Well').click();
    await shown('Fill the trough.');
    await button('Play').click();
    await shown('Press the ringed button.');
    await button('Draw water').click();
    await press('1');
    await shown('Buckets in the trough: 2');
    await button('Hint').click();
    await shown('Draw another bucket.');
    await button('Do it').click();
    await shown('The horses drank 3 buckets.');
    expect(heard).to.eql([...Array(3).fill(['splash', 'well']), ['gameover', 'well']]);
    await button('Play again').click();
    await shown('Buckets in the trough: 0');
  });

  it('words its own refusals and its own page of help', async () => {
    const tag = await mountFive('mode="well" autostart');
    expect(await tag.dispatch({ type: 'spill' })).to.eql({ ok: false, reason: 'not-a-bucket' });
    await shown('Only a bucket will do.');
    await button('Draw water').press('?');
    await shown('Three buckets fill the trough.');
  });

  it('is saved and loaded, and imported from within another game', async () => {
    const tag = await mountFive('mode="well" autostart seed="deep"');
    await tag.dispatch({ type: 'draw' });
    const exported = tag.exportGame();
    await tag.save('by the well');
    await tag.dispatch({ type: 'draw' });
    await tag.load('by the well');
    expect(tag.exportGame()).to.equal(exported);
    tag.mode = 'quest';
    await until(() => tag.snapshot?.mode === 'quest');
    await tag.importGame(exported);
    await shown('Buckets in the trough: 1');
  });

  it('has a replay', async () => {
    const tag = await mountFive('mode="well" autostart');
    await tag.dispatch({ type: 'draw' });
    await tag.dispatch({ type: 'draw' });
    await button('Menu').click();
    await button('Watch replay').click();
    await page.getByRole('slider').press('Home');
    await shown('Buckets in the trough: 0');
    await page.getByRole('slider').press('End');
    await shown('Buckets in the trough: 2');
  });
});
