import { expect } from 'chai';
import { button, fakeTime, logged, mount, page, passTime, press, remount, until } from '../support/index.js';
import { DUEL, WINNING_ATTACK } from '../support/scenarios.js';

describe('attributes', () => {
  it('are trimmed, ignore letter case, and override their preset', async () => {
    const { tag } = await mount(
      'autostart paused preset=" SKIRMISH " neutrals="2" player-name="<b>Ann</b>" locked="false"',
    );
    const { gridWidth, dukes, castles } = tag.snapshot;
    expect([gridWidth, dukes.length, castles.length, dukes[0].name]).to.eql([100, 2, 4, '<b>Ann</b>']);
    expect([tag.preset, tag.npcs, tag.locked]).to.eql(['skirmish', 1, false]);
    await page.getByText('<b>Ann</b>').first().waitFor();
  });

  it('give a bad value its default, with a warning and an event that say what is accepted', async () => {
    const { tag, heard } = await mount('autostart paused npcs="lots"');
    expect(tag.snapshot.dukes).to.have.length(4);
    expect(logged.warnings.join()).to.match(/npcs="lots".*1 to 15/);
    expect(heard('error')[0].message).to.match(/npcs="lots".*1 to 15/);
  });

  it('leave out the castles that do not fit, with a message that says how many do', async () => {
    const { tag } = await mount('autostart paused grid-width="40" grid-height="40" neutrals="1000"');
    expect(tag.snapshot.castles).to.have.length(4);
    expect(await page.getByRole('alert').textContent()).to.match(/Only 4 of the 1,004/);
  });

  it('`messages` overrides a string, or adds a language', async () => {
    const { tag } = await mount();
    tag.messages = { 'title.settings': 'Options', it: { 'title.play': 'Gioca' } };
    await button('Options').waitFor();
    document.documentElement.lang = 'it-CH';
    await button('Gioca').waitFor();
  });
});

describe('a game', () => {
  it('does not exist until Play, which starts the clock at once', async () => {
    fakeTime();
    const { tag, heard } = await mount('seed="a" turn-duration="200"');
    expect([tag.snapshot, tag.running, tag.selectedCastle]).to.eql([null, false, null]);
    await button('Play').click();
    await until(() => tag.running);
    await passTime(500);
    expect(tag.snapshot.turn).to.equal(2);
    expect(heard('start')).to.eql([{ type: 'start', mode: 'conquest', seed: 'a' }]);
    expect(heard('ready')).to.have.length(1);
  });

  it('tells the host page of each turn, each capture and the end, in order', async () => {
    const { tag, heard } = await mount('paused');
    await tag.newGame(DUEL);
    await tag.dispatch(WINNING_ATTACK);
    tag.step(50);
    expect(heard('turn').map(({ turn }) => turn)).to.eql([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    const afterStart = heard().slice(2);
    expect(afterStart.filter(({ type }) => type !== 'turn')).to.eql([
      { type: 'capture', mode: 'conquest', castle: 1, previousOwner: 1, owner: 0 },
      {
        type: 'gameover',
        mode: 'conquest',
        outcome: 'won',
        winner: 0,
        turn: 10,
        score: 999_990,
        hints: 0,
        scenario: null,
      },
    ]);
    await page.getByRole('dialog', { name: 'Victory' }).waitFor();
  });

  it('tells a player who is out, and lets them watch the rest', async () => {
    const { tag, heard } = await mount();
    const castles = [
      { x: 10, y: 50, owner: 0 },
      { x: 50, y: 50, owner: 1, troops: { knight: 1 } },
      { x: 90, y: 10, owner: 2 },
    ];
    await tag.newGame({ ...DUEL, dukes: ['human', 'human', 'human'], castles });
    await tag.dispatch({ type: 'send', seat: 1, from: 1, to: 0, troops: { knight: 1 } });
    tag.step(20);
    await page.getByRole('dialog', { name: 'Defeat' }).waitFor();
    await button('Watch the rest').click();
    await until(() => tag.running);
    expect(heard('gameover').map(({ outcome }) => outcome)).to.eql(['lost']);
  });

  it('shows a refused order to the player, and stays as it was', async () => {
    const { tag } = await mount('autostart paused');
    const before = tag.exportGame();
    expect((await tag.dispatch({ type: 'train', castle: 0, troop: 'knight' })).ok).to.equal(false);
    expect(await page.locator('.note').textContent()).to.match(/gold/);
    expect(tag.exportGame()).to.equal(before);
  });
});

describe('a bot', () => {
  it('that throws forfeits that turn, is reported, and plays on', async () => {
    const { tag, heard } = await mount('paused');
    tag.bots = {
      1({ turn }) {
        if (turn === 3) throw new Error('oops');
        if (turn === 4) return { type: 'standing', castle: 1, train: 'catapult' };
      },
    };
    await tag.newGame();
    tag.step(5);
    expect([tag.snapshot.turn, tag.snapshot.castles[1].train]).to.eql([5, 'catapult']);
    expect(heard('error')).to.eql([
      { type: 'error', mode: 'conquest', code: 'bot-failed', seat: 1, message: 'Error: oops' },
    ]);
  });
});

describe('the toolbar', () => {
  it('reflects a pause in `paused`, and not an open dialog', async () => {
    const { tag } = await mount('autostart');
    const state = () => ({ running: tag.running, paused: tag.hasAttribute('paused') });
    await button('Pause').click();
    expect(state()).to.eql({ running: false, paused: true });
    await button('Resume').click();
    await button('Menu').click();
    await button('Quit').waitFor();
    expect(state()).to.eql({ running: false, paused: false });
    await press('Escape');
    expect(state()).to.eql({ running: true, paused: false });
  });

  it('pauses on Space after a click on a button, and does not press that again', async () => {
    const { tag } = await mount('autostart');
    await button('×4').click();
    await press('Space');
    expect(tag.paused).to.equal(true);
  });

  it('brings a game back with Save and Load', async () => {
    const { tag } = await mount('autostart paused');
    tag.step(40);
    await button('Save').click();
    await page.locator('.note', { hasText: 'Game saved' }).waitFor();
    tag.step(50);
    await button('Load').click();
    await button(/^Quick save/).click();
    await until(() => tag.snapshot.turn === 40 && tag.paused);
  });
});

describe('the settings screen', () => {
  it('sets up the game, refuses a bad number and switches language', async () => {
    const { tag } = await mount();
    await button('Settings').click();
    await page.getByLabel('Preset').selectOption('skirmish');
    await page.getByLabel('Rival dukes').fill('99');
    await button('Play').click();
    expect(await page.locator('#settings-fault').textContent()).to.match(/Rival dukes.*1 to 15/);
    await page.getByLabel('Rival dukes').fill('2');
    await page.getByLabel('Seed').fill('chosen');
    await page.getByLabel('Language').selectOption('fr');
    await button('Jouer').click();
    const { seed, gridWidth, dukes } = await until(() => tag.snapshot);
    expect([seed, gridWidth, dukes.length]).to.eql(['chosen', 100, 3]);
  });
});

describe('a saved game', () => {
  it('plays on exactly as the unsaved one, on a later visit too', async () => {
    const first = await mount('autostart paused');
    first.tag.step(300);
    await first.tag.save('mine');
    first.tag.step(300);
    const unsaved = first.tag.exportGame();

    const { tag } = await remount(first, 'autostart paused');
    await tag.load('mine');
    tag.step(300);
    expect(tag.exportGame()).to.equal(unsaved);
  });

  it('is refused with its cause if damaged, and the running game stays whole', async () => {
    const { tag } = await mount('autostart paused');
    const text = tag.exportGame();
    expect(await tag.importGame(text.slice(0, 500)).catch((error) => error.code)).to.equal('truncated');
    expect(tag.exportGame()).to.equal(text);
    expect(await page.getByRole('alert').textContent()).to.match(/truncated|end is missing|cut/);
  });
});
