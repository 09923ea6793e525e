import { expect } from 'chai';
import { fakeTime, page } from '../../../support/index.js';
import { begin, castle, FOUR_CASTLES, panel } from './support.js';

describe('the course of the war', () => {
  let tag;
  const attackPlayer = (spearman) =>
    tag.dispatch({ type: 'send', seat: 1, from: 1, to: 0, troops: { spearman } });
  async function takeCorbeil() {
    await tag.dispatch({ type: 'send', from: 3, to: 2, troops: { spearman: 15 } });
    tag.step(100);
  }
  beforeEach(async () => {
    fakeTime();
    tag = await begin(FOUR_CASTLES);
  });

  it('shows in the standings, which follow a capture', async () => {
    const standings = page.getByRole('list', { name: 'Standings' });
    await standings.getByText(/castles 2, troops 23/).waitFor();
    await takeCorbeil();
    await standings.getByText(/castles 3,/).waitFor();
  });

  it('shows on an attacked castle and in its panel, until the attack is over', async () => {
    await attackPlayer(2);
    await castle('Aubelle.*Under attack').waitFor();
    await panel.getByText(`2 in ${tag.snapshot.armies[0].nextArrival} turns`).waitFor();
    await panel.getByText(tag.snapshot.dukes[1].name).waitFor();
    tag.step(100);
    expect(await castle('.*Under attack').count()).to.equal(0);
  });

  it('is told in notes: an attack on the player’s castle, and a capture', async () => {
    const note = page.locator('.note');
    await attackPlayer(1);
    await note.getByText(/marches on Aubelle with 1 troop!/).waitFor();
    await takeCorbeil();
    await note.getByText('Corbeil is yours!').waitFor();
  });
});
