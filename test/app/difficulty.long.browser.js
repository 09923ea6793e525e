import { expect } from 'chai';
import { button, logged, mount, page, until } from '../support/index.js';

const field = () => page.getByLabel('Difficulty');
const offered = async () => [...(await field().element()).options].map(({ value }) => value);
const stateOf = (tag) => JSON.parse(tag.exportGame()).state;

describe('the difficulty `master`', () => {
  it('is chosen on conquest’s settings screen', async () => {
    const { tag } = await mount('paused');
    await button('Settings').click();
    expect(await offered()).to.eql(['easy', 'normal', 'hard', 'master', 'classic']);
    await field().selectOption('Master');
    await page.getByRole('dialog').getByRole('button', { name: 'Play', exact: true }).click();
    await until(() => tag.snapshot);
    expect(tag.snapshot.dukes[1].controller).to.equal('master');
  });

  it('comes by a shared link', async () => {
    history.replaceState(null, '', '?dukes=tag&dukes-mode=conquest&dukes-difficulty=master');
    const { tag } = await mount('id="tag" autostart paused');
    expect(tag.snapshot.dukes[1].controller).to.equal('master');
  });

  for (const mode of ['dukedom', 'quest', 'defense']) {
    it(`plays as hard in ${mode}, and tells the site so`, async () => {
      const { tag, heard } = await mount(`mode="${mode}" difficulty="master" autostart paused`);
      expect(stateOf(tag).difficulty).to.equal('hard');
      expect(heard('error')[0].message).to.equal(
        `difficulty="master" plays as hard: ${mode} accepts easy, normal, hard.`,
      );
    });

    it(`is no fault in ${mode} if the player chose it in conquest, where it stays chosen`, async () => {
      const { tag, heard } = await mount('paused');
      await button('Settings').click();
      await field().selectOption('Master');
      await button('Back').click();
      await tag.newGame({ mode });
      expect(stateOf(tag).difficulty).to.equal('hard');
      await tag.newGame({ mode: 'conquest' });
      expect(tag.snapshot.dukes[1].controller).to.equal('master');
      expect([...heard('error'), ...logged.warnings]).to.eql([]);
    });
  }

  it('shows as hard on the settings screen of a game that lacks it', async () => {
    await mount('mode="dukedom" difficulty="master"');
    await button('Settings').click();
    expect(await offered()).to.eql(['easy', 'normal', 'hard']);
    expect(await field().inputValue()).to.equal('hard');
  });
});
