import { expect } from 'chai';
import { doublePress } from '../../../support/double-press.js';
import { button, mount, page, remount, until } from '../../../support/index.js';
import { DUEL, THREE_CASTLES, WINNING_ATTACK } from '../../../support/scenarios.js';
import { PHONE } from '../../../support/sizes.js';
import { begin, castle, panel } from './support.js';

const story = page.locator('.turning');
const offer = button(/^Step (up|down)/);

/** The player holds one castle and does nothing, until a rival has taken it. */
async function lose(attributes, npcs = 1, options = {}) {
  const visit = await mount(`autostart paused seed="b" npcs="${npcs}" neutrals="0" ${attributes}`, options);
  const { tag } = visit;
  await tag.dispatch({ type: 'standing', seat: 1, castle: 1, train: 'spearman' });
  while (!tag.snapshot.outcome) {
    tag.step(50);
    await tag.dispatch({ type: 'send', seat: 1, from: 1, to: 0, troops: tag.snapshot.castles[1].troops });
  }
  await story.getByText('your only castle').waitFor();
  return visit;
}

describe('the last screen of conquest', () => {
  it('names the turning point, opens the replay just before it, and comes back', async () => {
    const { tag, heard } = await mount('autostart paused');
    await tag.newGame({ ...DUEL, dukes: ['human', 'human'] });
    tag.step(90);
    await tag.dispatch(WINNING_ATTACK);
    tag.step(50);
    await story.getByText(`you took Montclair on turn ${tag.snapshot.turn},`).waitFor();
    const { turn } = tag.snapshot;
    await doublePress(button('Watch it'));
    await until(() => tag.selectedCastle === 1 && !tag.paused);
    expect(tag.snapshot.turn).to.be.within(turn - 25, turn - 1);
    await button('Leave replay').click();
    await story.getByText('you took Montclair').waitFor();
    expect(heard('gameover')).to.have.length(1);
  });

  it('comes back from the replay after a defeat in a war that goes on', async () => {
    const { tag } = await lose('', 2);
    expect(tag.snapshot.status).to.not.equal('over');
    await button('Watch it').click();
    await button('Leave replay').click();
    await button('Step down: Easy').waitFor();
  });

  it('offers the level below after a defeat, and keeps that choice', async () => {
    const { tag, heard } = await lose('difficulty="hard"');
    await doublePress(button('Step down: Normal'));
    await until(() => !tag.snapshot.outcome);
    expect(heard('start')).to.have.length(2);
    expect([tag.snapshot.dukes[1].controller, tag.snapshot.castles[0].train]).to.eql(['normal', null]);
    await button('Menu').click();
    await button('Settings').click();
    expect((await page.getByLabel('Difficulty').element()).value).to.equal('normal');
  });

  it('keeps a step for the next visit', async () => {
    const visit = await lose('');
    await button('Step down: Easy').click();
    await until(() => !visit.tag.snapshot.outcome);
    const { tag } = await remount(visit, 'autostart paused');
    expect(tag.snapshot.dukes[1].controller).to.equal('easy');
  });

  for (const npcs of [3, 5])
    it(`shows the characters of ${npcs} rivals in a short box`, async () => {
      await lose('', npcs, { size: { ...PHONE, height: 560 } });
      const epithets = await page.locator('.chronicle li i').elements();
      const seen = epithets.filter((each) => each.offsetWidth > 20 && !each.closest('.spoken'));
      expect(seen).to.have.length(npcs);
    });

  for (const attributes of ['difficulty="easy"', 'difficulty="classic"', 'locked', 'hide="settings"'])
    it(`offers no level with ${attributes}`, async () => {
      await lose(attributes);
      expect(await offer.count()).to.equal(0);
    });

  it('offers no level after a scenario', async () => {
    const tag = await begin({ ...DUEL, dukes: ['human', 'normal'] });
    await tag.dispatch(WINNING_ATTACK);
    tag.step(50);
    await story.getByText('you took Montclair').waitFor();
    expect(await offer.count()).to.equal(0);
  });

  it('has no link where the site hides replays', async () => {
    await lose('hide="replay"');
    expect([await button('Watch it').count(), await offer.count()]).to.eql([0, 1]);
  });
});

describe('a rival’s character', () => {
  it('is named on the map and in the standings, and explained in the panel', async () => {
    const tag = await begin({ ...THREE_CASTLES, dukes: ['human', 'normal'] });
    const { name, character } = tag.snapshot.dukes[1];
    const epithet = character[0].toUpperCase() + character.slice(1);
    await castle(`Brissac, held by ${name} \\(${epithet}\\)`).click();
    const [, habit] = /· (.+?\.)/.exec(await panel.locator('.hint', { hasText: epithet }).textContent());
    const tally = page.getByRole('listitem').filter({ hasText: `${name} (${epithet})` });
    expect(await tally.getAttribute('title')).to.contain(habit);
  });

  it('gives way to “Master” in a master’s castle', async () => {
    await begin({ ...THREE_CASTLES, dukes: ['human', 'master'] });
    await castle('Brissac').click();
    await panel.getByText('Master · Plans far ahead.').waitFor();
  });

  it('is absent from a classic rival', async () => {
    const tag = await begin();
    await castle(`Brissac, held by ${tag.snapshot.dukes[1].name}, level`).click();
    expect((await panel.locator('.hint').textContent()).trim()).to.equal('This duke holds 1 castle.');
  });
});
