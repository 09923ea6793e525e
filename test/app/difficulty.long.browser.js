import { expect } from 'chai';
import { button, logged, mount, page, remount, until } from '../support/index.js';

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

describe('the level that a player chose', () => {
  const rivalOf = (tag) => tag.snapshot.dukes[1].controller;
  async function chooseHard() {
    const visit = await mount('paused');
    await button('Settings').click();
    await field().selectOption('Hard');
    return visit;
  }

  it('is described in conquest, and in no other game', async () => {
    const visit = await chooseHard();
    await page.getByText('Rivals keep a guard').waitFor();
    await field().selectOption('Classic');
    await page.getByText('The original’s rivals').waitFor();
    await remount(visit, 'mode="quest"');
    await button('Settings').click();
    expect([await field().inputValue(), await page.locator('#about-level').count()]).to.eql(['normal', 0]);
  });

  for (const [attributes, level] of [
    ['', 'hard'],
    ['locked', 'normal'],
    ['hide="settings"', 'normal'],
  ])
    it(`gives ${level} on a later visit to <tag ${attributes}>`, async () => {
      const { tag } = await remount(await chooseHard(), `autostart paused ${attributes}`);
      expect(rivalOf(tag)).to.equal(level);
    });

  it('leaves alone a link that names no level', async () => {
    const visit = await chooseHard();
    history.replaceState(null, '', '?dukes=tag&dukes-seed=a');
    expect(rivalOf((await remount(visit, 'autostart paused')).tag)).to.equal('normal');
  });

  it('leaves alone a game that is continued, and outlasts it', async () => {
    const first = await mount('autostart paused');
    first.tag.step(5);
    await button('Menu').click();
    await button('Settings').click();
    await field().selectOption('Hard');
    const second = await remount(first, 'paused');
    await button('Continue').click();
    await until(() => second.tag.snapshot);
    expect([second.tag.snapshot.turn, rivalOf(second.tag)]).to.eql([5, 'normal']);
    expect(rivalOf((await remount(second, 'autostart paused')).tag)).to.equal('hard');
  });
});
