import { expect } from 'chai';
import { emulateMedia, frames, mount, page } from '../../../support/index.js';
import { advisedSteps, newQuest } from './support.js';

const STRIKE = { type: 'act', action: 'light' };

function newFight() {
  const game = newQuest('keys', 'knight');
  game.dispatch({ type: 'fight' });
  return game;
}

/** Loads a save. `play` then gives an order, and returns the animations that it starts. */
async function mountBattle(save) {
  const { tag } = await mount('mode="quest"');
  await tag.importGame(save);
  const battle = await page.locator('dukes-quest dukes-battle:has([role=img])').element();
  const animations = () => battle.getAnimations({ subtree: true });
  async function play(order) {
    await tag.dispatch(order);
    await battle.updateComplete;
    return animations();
  }
  return { tag, battle, animations, play };
}

describe('the picture of a battle', () => {
  it('says who faces whom, and where', async () => {
    const { tag, battle } = await mountBattle(newFight().serialize());
    const { enemy, location } = tag.snapshot;
    const label = battle.querySelector('[role=img]').getAttribute('aria-label');
    expect(label).to.match(new RegExp(`^The Knight faces a ${enemy.kind} .* ${location}\\.$`, 'i'));
  });

  it('does not animate a round that was played before the game was loaded', async () => {
    const game = newFight();
    game.dispatch(STRIKE);
    const { battle, animations } = await mountBattle(game.serialize());
    await frames();
    expect(animations()).to.be.empty;
    expect(battle.querySelectorAll('.cue')).to.have.length(0);
  });

  it('shows the damage of a round in finite animations, which the next round cuts short', async () => {
    const { tag, battle, play } = await mountBattle(newFight().serialize());
    const first = await play(STRIKE);
    expect(first).not.to.be.empty;
    expect(battle.textContent).to.include(`−${tag.snapshot.lastRound.blows[0].amount}`);
    for (const { effect } of first) expect(effect.getComputedTiming().endTime).to.be.below(3000);
    const second = await play(STRIKE);
    expect(second.filter((animation) => first.includes(animation))).to.be.empty;
  });

  it('keeps the scenery while a beaten monster falls, and shows the key that it drops', async () => {
    const steps = advisedSteps('keys', 'knight');
    const firstKey = steps.findIndex(({ snapshot }) => snapshot.keys.length);
    const { battle, play } = await mountBattle(steps[firstKey - 1].save);
    const scenery = battle.querySelector('svg').innerHTML;
    const names = (await play(steps[firstKey].order)).map(({ animationName }) => animationName);
    expect(battle.querySelector('svg').innerHTML).to.equal(scenery);
    expect(names).to.include.members(['quest-perish', 'quest-prize']);
  });

  it('keeps still under reduced motion', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const { play } = await mountBattle(newFight().serialize());
    expect(await play(STRIKE)).to.be.empty;
  });
});
