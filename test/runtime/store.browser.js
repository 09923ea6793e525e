import { expect } from 'chai';
import { filter, firstValueFrom } from 'rxjs';
import { createGame } from '../../src/engine.ts';
import { GameStore } from '../../src/runtime/game-store.ts';

const setup = { seed: 'store', dukes: ['human', 'classic'] };
const newStore = (options) => new GameStore(createGame('conquest', setup), { spectate: false, ...options });
const reach = (store, turn) =>
  firstValueFrom(store.snapshot$.pipe(filter((snapshot) => snapshot.turn >= turn)));

describe('the game store', () => {
  it('plays the same game at any pace', async () => {
    for (const pace of [0.5, 3]) {
      const store = newStore();
      store.setPace(pace);
      await reach(store, 120);
      store.setPace(0);
      const stepped = createGame('conquest', setup);
      stepped.step(store.game.turn);
      expect(store.game.serialize()).to.equal(stepped.serialize());
    }
  });

  it('stands still until every hold is released', () => {
    const store = newStore();
    store.setPace(10);
    const [first, second] = [store.hold(), store.hold()];
    first();
    first();
    expect(store.running$.value).to.equal(false);
    second();
    expect(store.running$.value).to.equal(true);
    store.setPace(0);
  });

  it('stops on the very turn at which a listener pauses it', async () => {
    const store = newStore();
    store.live$.subscribe(({ turn }) => turn === 7 && store.setPace(0));
    store.setPace(0.1);
    expect((await reach(store, 7)).turn).to.equal(7);
  });

  it("gives the human's seat to the advisor for a spectator", () => {
    const store = newStore({ spectate: true });
    store.step(100);
    expect(JSON.parse(store.game.serialize()).replay.commands.some(([, { seat }]) => seat === 0)).to.equal(
      true,
    );
  });
});
