import { expect } from 'chai';
import { fakeTime, mount, page, passTime, stub, until } from '../support/index.js';
import { DUEL } from '../support/scenarios.js';
import { replayOfDuel } from './support.js';

const TRAIN = { type: 'train', castle: 0, troop: 'spearman' };

/** Empties every object and array that is not frozen. */
function wreck(value) {
  if (typeof value !== 'object' || !value) return;
  Object.values(value).forEach(wreck);
  for (const key of Object.keys(value)) Reflect.deleteProperty(value, key);
}

describe('subscribe', () => {
  it('tells of the snapshot at once and after each change, without the tag, until it is stopped', async () => {
    const { tag } = await mount('paused');
    const { subscribe } = tag;
    const seen = [];
    const stop = subscribe((snapshot) => seen.push(snapshot && `${snapshot.mode} ${snapshot.turn}`));
    expect(seen).to.eql([null]);
    await tag.newGame(DUEL);
    tag.step(3);
    await tag.dispatch(TRAIN);
    await tag.dispatch({ ...TRAIN, castle: 1 });
    tag.selectedCastle = 1;
    await tag.save();
    await tag.importGame(replayOfDuel());
    tag.step(2);
    await tag.load();
    await tag.newGame({ mode: 'quest' });
    tag.mode = 'dukedom';
    await until(() => !tag.snapshot);
    stop();
    await tag.newGame();
    const conquest = [0, 3, 3, 0, 2, 3].map((turn) => `conquest ${turn}`);
    expect(seen).to.eql([null, ...conquest, 'quest 0', null]);
  });

  it('gives the very object that `snapshot` is, which lasts until a change, even within a step', async () => {
    const { tag } = await mount('autostart paused');
    let latest;
    tag.subscribe((snapshot) => (latest = snapshot));
    const first = tag.snapshot;
    expect([latest, tag.snapshot].every((each) => each === first)).to.equal(true);
    const read = [];
    tag.addEventListener('dukes-turn', () => read.push(tag.snapshot));
    tag.step(3);
    expect([first, ...read].map(({ turn }) => turn)).to.eql([0, 1, 2, 3]);
    expect(latest).to.equal(read[2]);
  });

  it('is silent while the clock runs and nothing changes, as between two waves', async () => {
    fakeTime();
    const { tag } = await mount('mode="defense" mission="1" autostart');
    let calls = 0;
    tag.subscribe(() => calls++);
    await passTime(500);
    expect([tag.running, calls]).to.eql([true, 1]);
  });

  for (const mode of ['conquest', 'dukedom', 'quest', 'defense']) {
    it(`lets a listener wreck its snapshot of ${mode}, and harms neither game nor elements`, async () => {
      const attributes = `mode="${mode}" mission="1" seed="a" storage-key="none" autostart paused spectate`;
      const played = [];
      for (const listener of [() => {}, wreck]) {
        const { tag, container } = await mount(attributes);
        tag.subscribe(listener);
        for (let round = 0; round < 10; round++) tag.step(mode === 'dukedom' || mode === 'quest' ? 1 : 40);
        await tag.save().catch(() => {});
        played.push(tag.exportGame());
        container.remove();
      }
      expect(played[1]).to.equal(played[0]);
    });
  }

  it('reports a listener that throws, and stops neither it, the others nor the game', async () => {
    fakeTime();
    const { tag } = await mount('autostart paused');
    const reports = [];
    stub(window, 'setTimeout', (report) => void reports.push(report));
    const turns = [];
    tag.subscribe(({ turn }) => {
      throw new Error(`oops ${turn}`);
    });
    tag.subscribe(({ turn }) => turns.push(turn));
    tag.step(1);
    tag.step(1);
    expect(turns).to.eql([0, 1, 2]);
    const thrown = reports.flatMap((report) => {
      try {
        report();
        return [];
      } catch ({ message }) {
        return message;
      }
    });
    expect(thrown).to.eql(['oops 0', 'oops 1', 'oops 2']);
  });

  it('lets a listener steer, and the elements show the result', async () => {
    const { tag } = await mount('paused');
    await tag.newGame(DUEL);
    tag.subscribe(({ turn }) => turn === 1 && tag.step(1));
    tag.step(1);
    await page.getByText('Turn 2', { exact: true }).waitFor();
  });
});
