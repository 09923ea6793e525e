import { expect } from 'chai';
import { button, mount, page, press, remount, until } from '../support/index.js';
import { DUEL, THREE_CASTLES, WINNING_ATTACK } from '../support/scenarios.js';
import { castle, playAndAutosave, replayOfDuel, urlOf } from './support.js';

const TRAIN = { type: 'train', castle: 0, troop: 'spearman' };

/** Gathers the details of one event. */
function listen(tag, type) {
  const details = [];
  tag.addEventListener(`dukes-${type}`, ({ detail }) => details.push(detail));
  return details;
}

describe('dukes-select', () => {
  it('fires for the player and for a script, on a real change only', async () => {
    const { tag } = await mount('paused');
    await tag.newGame(THREE_CASTLES);
    const heard = listen(tag, 'select');
    await castle(1).click();
    tag.selectedCastle = 1;
    tag.selectedCastle = 2;
    tag.selectedCastle = 99;
    tag.selectedCastle = null;
    expect(heard).to.eql([1, 2, null].map((id) => ({ mode: 'conquest', castle: id })));
  });

  it('tells that a game without castles has none selected', async () => {
    const { tag } = await mount('autostart paused');
    const heard = listen(tag, 'select');
    await tag.newGame({ mode: 'defense' });
    tag.selectedCastle = 0;
    expect(heard).to.eql([{ mode: 'defense', castle: null }]);
  });
});

describe('dukes-pause', () => {
  it('follows `paused` once the clock has, and not an open dialog', async () => {
    const { tag } = await mount('autostart');
    await until(() => tag.running);
    const heard = [];
    tag.addEventListener('dukes-pause', ({ detail }) => heard.push([detail.paused, tag.running]));
    await button('Pause').click();
    tag.pause();
    tag.setAttribute('paused', 'true');
    tag.resume();
    await button('Menu').click();
    await button('Quit').waitFor();
    expect(heard).to.eql([
      [true, false],
      [false, true],
    ]);
  });
});

describe('dukes-command', () => {
  it("tells of the player's accepted orders, from a script, a control or a hint", async () => {
    const { tag } = await mount('paused');
    await tag.newGame(THREE_CASTLES);
    const heard = listen(tag, 'command');
    await tag.dispatch(TRAIN);
    await tag.dispatch({ ...TRAIN, castle: 1 });
    await castle(0).click();
    await press('2');
    expect(heard.map(({ command }) => command)).to.eql([TRAIN, { ...TRAIN, troop: 'knight' }]);
    await button('Hint').click();
    await page.locator('.advice .primary').click();
    expect(heard).to.have.length(3);
  });

  it("is silent about other seats' orders, the advisor's and a replay's", async () => {
    const { tag } = await mount('autostart paused');
    const heard = listen(tag, 'command');
    tag.step(300);
    expect(await tag.dispatch({ type: 'standing', seat: 1, castle: 1, train: null })).to.eql({ ok: true });
    await tag.importGame(replayOfDuel());
    tag.step(5);
    tag.spectate = true;
    await tag.newGame({ mode: 'quest' });
    tag.step(5);
    expect([tag.snapshot.turn, heard]).to.eql([5, []]);
  });

  it('comes before the turn that it ends, also when a listener gives the next order', async () => {
    const { tag } = await mount('mode="quest" autostart');
    const order = [];
    tag.addEventListener('dukes-turn', ({ detail }) => order.push(detail.turn));
    tag.addEventListener('dukes-command', ({ detail: { command } }) => {
      order.push(command.type);
      if (command.type === 'move') tag.dispatch({ type: 'fight' });
    });
    await tag.dispatch({ type: 'move' });
    expect(order).to.eql(['move', 1, 'fight', 2]);
  });
});

describe('dukes-gameover', () => {
  async function win({ tag, heard }) {
    await tag.dispatch(WINNING_ATTACK);
    tag.step(10);
    const { hints, scenario } = heard('gameover').at(-1);
    const starts = heard('start').length;
    await button('Play again').click();
    await until(() => heard('start').length > starts);
    return { hints, scenario };
  }
  const FORD = { ...DUEL, id: 'ford' };

  it("has the hints and the scenario's id after a reload, and only the id after Play again", async () => {
    const attributes = `autostart paused src="${urlOf(JSON.stringify(FORD))}"`;
    const first = await mount(attributes);
    for (let shown = 0; shown < 2; shown++) {
      await button('Hint').click();
      await page.locator('.advice .quiet').click();
    }
    await playAndAutosave(first.tag, 1);
    const second = await remount(first, attributes);
    expect(await win(second)).to.eql({ hints: 2, scenario: 'ford' });
    expect(await win(second)).to.eql({ hints: 0, scenario: 'ford' });
  });

  it('has the id of a scenario from `importGame` or `newGame`, and of no later game', async () => {
    const mounted = await mount('paused');
    const { tag } = mounted;
    for (const begin of [() => tag.importGame(JSON.stringify(FORD)), () => tag.newGame(FORD)]) {
      await begin();
      expect([(await win(mounted)).scenario, (await win(mounted)).scenario]).to.eql(['ford', 'ford']);
    }
    await tag.newGame(DUEL);
    expect((await win(mounted)).scenario).to.equal(null);
  });

  for (const mode of ['dukedom', 'quest', 'defense']) {
    it(`has a score in ${mode}`, async () => {
      const { tag, heard } = await mount(`mode="${mode}" mission="1" seed="a" autostart paused spectate`);
      tag.step(50_000);
      expect(heard('gameover')[0].score).to.be.above(0);
      if (mode === 'defense') expect(heard('gameover')[0].score).to.equal(tag.snapshot.score);
    });
  }
});
