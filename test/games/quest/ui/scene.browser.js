import { expect } from 'chai';
import { listen } from '../../../support/announcements.js';
import { focusReaches } from '../../../support/focus.js';
import {
  button,
  doublePress,
  emulateMedia,
  fakeTime,
  mash,
  mount,
  onCleanup,
  page,
  passTime,
  press,
  until,
} from '../../../support/index.js';
import { PHONE, SMALLEST } from '../../../support/sizes.js';
import { expectVictory, GAME, newQuest, playSteps, screenFaults, victory } from './support.js';

const note = (text) => page.locator('.note', { hasText: text }).waitFor();

/** A fight in which each action that the hero can pay for is certain death. */
function doomedFight() {
  const game = newQuest('a', 'knight');
  const doomed = () => game.snapshot().actions.every(({ affordable, fatal }) => fatal || !affordable);
  while (!doomed()) {
    const { actions, phase } = game.snapshot();
    const action = actions[2].affordable ? 'defend' : 'light';
    game.dispatch(phase === 'combat' ? { type: 'act', action } : { type: 'fight' });
    expect(game.over).to.equal(false);
    expect(game.turn).to.be.below(999);
  }
  return game;
}

describe('a quest', () => {
  it('is begun by keys at the hero chooser, and won by touch in the Castle', async () => {
    const { seed, steps } = victory('knight');
    const firstWin = steps.findIndex(({ snapshot }) => snapshot.lastRound?.result);
    const lastKey = steps.findIndex(({ snapshot }) => snapshot.castleOpen);
    const clock = fakeTime();
    await emulateMedia({ reducedMotion: 'reduce' });
    const mounted = await mount(`mode="quest" seed="${seed}"`, { size: PHONE, touch: true });
    await button('Play').press('Enter');
    await focusReaches(page, '.chooser');
    await playSteps(mounted.tag, clock, steps.slice(0, firstWin + 1));
    await mounted.tag.importGame(steps[lastKey].save);
    await playSteps(mounted.tag, clock, steps.slice(lastKey + 1));
    await expectVictory(mounted);
  });

  it('gives the reason for a refusal, which costs no turn, and speaks each round', async () => {
    const { tag } = await mount(`${GAME} autostart`);
    async function expectRefusal(key, reason) {
      const before = tag.exportGame();
      await press(key);
      await note(reason);
      expect(tag.exportGame()).to.equal(before);
    }
    expect(tag.snapshot.hero.kind).to.equal('knight');
    await button('Crypt').click();
    expect(tag.snapshot.location).to.equal('crypt');
    await expectRefusal('3', 'all three keys');
    await button('Fight').click();
    await listen(page);
    await button(/Shield Bash.*Mana 15/).click();
    await until(() => /You deal \d+.*lost its turn.*Health \d+, mana \d+.*Next: /.test(window.spoken));
    await page.locator('.log', { hasText: 'lost its turn' }).waitFor();
    expect(await page.locator('.status-card.enemy .mark').count()).to.equal(0);
    await expectRefusal('5', 'mana');
    await press('1');
    await page.locator('.log .earlier', { hasText: 'lost its turn' }).waitFor();
    await tag.dispatch({ type: 'move' });
    await note('Finish this fight');
  });

  it('drops a mashed key once the panel has changed, until the player pauses or presses another', async () => {
    const { tag } = await mount(`${GAME} autostart difficulty="easy"`);
    await button('Fight').click();
    while (tag.snapshot.phase === 'combat') await mash('1');
    const won = tag.exportGame();
    await mash('1', 'Numpad1', '1', '1', '1');
    expect(tag.exportGame()).to.equal(won);
    await mash('2');
    expect(tag.exportGame()).not.to.equal(won);
    await mash('1', '1');
    expect(tag.snapshot).to.include({ phase: 'combat', round: 0 });
    await press('1');
    expect(tag.snapshot.round).to.equal(1);
  });

  it('keeps a mashed Enter or Space from a button of the next panel', async () => {
    const { tag } = await mount(`${GAME} autostart`);
    for (const key of ['Enter', 'Space']) {
      await tag.newGame();
      await button('Fight').press(key);
      await button(/^Light/).focus();
      await mash(key);
      expect(tag.snapshot).to.include({ phase: 'combat', round: 0 });
      await press(key);
      expect(tag.snapshot.round).to.equal(1);
    }
  });

  it('takes a double tap on Castle, Fight, an attack or Travel as one', async () => {
    const { tag } = await mount(GAME, { size: PHONE, touch: true });
    const { steps } = victory('knight');
    const atTheGate = steps.find(({ snapshot }) => snapshot.castleOpen);
    for (const name of ['Castle', 'Fight']) {
      await tag.importGame(atTheGate.save);
      await doublePress(button(name), { touch: true });
      expect(tag.snapshot).to.include({ phase: 'combat', round: 0 });
    }
    await doublePress(button(/^Light/), { touch: true });
    expect(tag.snapshot).to.include({ phase: 'combat', round: 1 });
    await tag.importGame(atTheGate.save);
    await doublePress(button('Travel'), { touch: true });
    expect(tag.snapshot.turn).to.equal(atTheGate.snapshot.turn + 1);
  });

  it('drops a hasty click anywhere after a killing blow', async () => {
    const { tag } = await mount(`${GAME} autostart difficulty="easy"`);
    await button('Fight').click();
    while (!tag.snapshot.actions[0].kills) await press('1');
    await button(/^Light/).click();
    onCleanup(() => delete globalThis.pressGap);
    globalThis.pressGap = 120;
    await button('Fight').click();
    expect(tag.snapshot.phase).to.equal('exploring');
  });

  it('is kept in a slot in mid-fight, replayed and loaded again', async () => {
    fakeTime();
    const { tag } = await mount(`${GAME} autostart hero="wizard"`);
    await button('Fight').click();
    await press('1');
    const saved = tag.exportGame();
    await button('Save').click();
    await note('Game saved.');
    await button(/^Defend/).click();
    await button('Menu').click();
    await button('Watch replay').click();
    await page.locator('dukes-replay-bar').waitFor();
    expect(tag.snapshot.round).to.equal(0);
    await until(() => passTime(200).then(() => tag.snapshot.round === 2));
    await button('Leave replay').click();
    await button('Load').click();
    await button(/Quick.*Turn 2/).click();
    await until(() => tag.exportGame() === saved);
  });

  it('has settings that offer each hero, or leave the choice open', async () => {
    const { tag } = await mount(`${GAME} hero="assassin"`);
    await button('Settings').click();
    expect(await page.getByLabel('Hero').inputValue()).to.equal('assassin');
    await page.getByLabel('Hero').selectOption({ label: 'Choose at the start' });
    await button('Play').click();
    await button(/^Wizard/).click();
    expect(tag.snapshot.hero.kind).to.equal('wizard');
  });

  it('is played by the advisor as the knight for a spectator, who can only pause', async () => {
    fakeTime();
    const { tag } = await mount(`${GAME} spectate`);
    await button('Play').click();
    await button('×8').click();
    await until(() => passTime(100).then(() => tag.snapshot.totals.rounds >= 3));
    await press('Space');
    const paused = tag.snapshot;
    await press('1');
    await passTime(500);
    expect(tag.snapshot).to.eql(paused);
    expect(paused.hero.kind).to.equal('knight');
    expect(await page.locator('dukes-quest button:enabled').count()).to.equal(0);
  });

  it('has a hint that admits certain death, and leaves the status cards in sight on a phone', async () => {
    const { tag } = await mount('mode="quest" autostart', { size: PHONE });
    await tag.importGame(doomedFight().serialize());
    await button('Hint').click();
    const advice = await page.locator('.advice', { hasText: 'Nothing can save you' }).boundingBox();
    const card = await page.locator('.status-card.enemy').boundingBox();
    expect(advice.y).to.be.at.least(card.y + card.height);
  });

  it('has screens that fit the smallest box, and a chooser that passes axe', async () => {
    expect(await screenFaults(SMALLEST, { languages: ['de'], heroes: ['knight'], audit: false })).to.eql([]);
  });
});
