import { expect } from 'chai';
import { violations } from '../support/axe.js';
import { button, fakeTime, mount, page, passTime, press, remount, until } from '../support/index.js';
import { DUEL } from '../support/scenarios.js';
import { SMALLEST } from '../support/sizes.js';
import { castle } from './support.js';

const guide = page.locator('.guide');
const guideReaches = (step) => guide.locator('b', { hasText: `${step}/5` }).waitFor();

/** The one control of a `kind` that the guide draws a ring around. */
async function ringed(kind = '*') {
  const control = page.locator(await guide.getAttribute('data-ring')).and(page.locator(kind));
  expect(getComputedStyle(await control.element()).boxShadow).to.match(/0px 0px 12px 6px/);
  return control;
}

describe('a hint', () => {
  const orderCount = (tag) => JSON.parse(tag.exportGame()).replay.commands.length;

  it('words the advice, selects its castle and gives the order only when told to', async () => {
    const { tag } = await mount('paused');
    await tag.newGame(DUEL);
    tag.selectedCastle = 1;
    const before = tag.exportGame();
    await button('Hint').click();
    expect(await page.locator('.advice p').textContent()).to.match(/^(Train|Attack Montclair with) /);
    expect(tag.selectedCastle).to.equal(0);
    expect(tag.exportGame()).to.equal(before);
    await button('Do it').click();
    expect(orderCount(tag)).to.equal(1);
    expect(await page.locator('.advice, .advised').count()).to.equal(0);
  });

  it('is asked for with H and followed with Enter', async () => {
    const { tag } = await mount('paused');
    await tag.newGame(DUEL);
    await castle(0).focus();
    await press('h');
    await page.locator('.advice .primary:focus').waitFor();
    await press('Enter');
    expect(orderCount(tag)).to.equal(1);
  });

  it('says to wait when there is nothing to do', async () => {
    const { tag } = await mount('paused');
    await tag.newGame({ seed: 'penniless' });
    await button('Hint').click();
    await page.locator('.note', { hasText: 'Wait for now' }).waitFor();
    expect(await button('Do it').count()).to.equal(0);
  });
});

describe('the guide', () => {
  /** Plays a turn in fake time, and tells whether the guide shows by then. */
  async function isGuided({ tag }) {
    await until(() => passTime(100).then(() => tag.snapshot?.turn >= 1));
    return (await guide.count()) > 0;
  }

  it('follows what the player does, from the first spearman to a capture', async () => {
    const { tag } = await mount('seed="b" turn-duration="5000"');
    await button('Settings').click();
    await page.getByLabel('Keep training').selectOption('off');
    await page.locator('.dialog .primary').click();
    await guideReaches(1);
    expect(tag.running).to.equal(true);
    tag.pause();
    tag.step(10);
    await (await ringed()).click();
    await guideReaches(2);
    await (await ringed()).click();
    await (await ringed('.keep *')).click();
    await guideReaches(3);
    await (await ringed(':not([data-castle])')).click({ clickCount: 2 });
    const target = await ringed('[data-castle]');
    const targetId = Number(await target.getAttribute('data-castle'));
    const needed = Number(/(\d+) spearmen/.exec(await guide.locator('p').textContent())[1]);
    while (tag.snapshot.castles[0].troops.spearman < needed) tag.step();
    await castle(0).dragTo(target, { steps: 8 });
    await guideReaches(4);
    tag.step(tag.snapshot.armies.find(({ owner }) => owner === 0).lastArrival - tag.snapshot.turn);
    await guideReaches(5);
    await tag.dispatch({ type: 'train', castle: targetId, troop: 'knight' });
    await guide.waitFor({ state: 'detached' });
  });

  it('is not shown with `autostart`', async () => {
    fakeTime();
    expect(await isGuided(await mount('autostart'))).to.equal(false);
  });

  it('is not shown to a spectator', async () => {
    fakeTime();
    const spectator = await mount('spectate');
    await button('Play').click();
    expect(await isGuided(spectator)).to.equal(false);
  });

  it('is offered until it is skipped, and then comes again from the menu', async () => {
    fakeTime();
    const unfinished = await mount();
    await button('Play').click();
    await guideReaches(1);
    const first = await remount(unfinished);
    await button('Play').click();
    expect(await isGuided(first)).to.equal(true);
    await button('Skip').click();
    expect(await guide.count()).to.equal(0);

    const second = await remount(first);
    await button('Play').click();
    expect(await isGuided(second)).to.equal(false);
    await button('Menu').click();
    await button('Start the guide').click();
    await guideReaches(1);
  });
});

describe('in the smallest box', () => {
  it('the toolbar fits, the guide covers nothing, and all help passes axe', async () => {
    const { tag } = await mount('seed="b"', { size: SMALLEST });
    await button('Play').click();
    await guideReaches(1);
    tag.pause();
    // A castle that trains by itself leaves the advisor nothing to suggest.
    await tag.dispatch({ type: 'standing', castle: 0, train: null });
    tag.step(20);
    for (const name of ['Menu', 'Resume', 'Hint', 'Save', 'Load']) {
      const { x, width, height } = await button(name).boundingBox();
      expect(width >= 44 && height >= 44 && x >= 0 && x + width <= SMALLEST.width, name).to.equal(true);
    }
    const turn = await page.locator('dukes-toolbar .turn').element();
    expect(turn.scrollWidth).to.be.at.most(turn.clientWidth);
    const stage = await page.locator('.stage').boundingBox();
    expect((await guide.boundingBox()).y).to.be.at.least(stage.y + stage.height);
    await button('Hint').click();
    await button('Do it').waitFor();
    expect(await violations(page)).to.eql([]);
    await press('?');
    const manual = page.getByRole('dialog', { name: 'How to play' });
    expect(await manual.textContent()).to.match(/every castle.*Standing orders/s);
    expect(await violations(page)).to.eql([]);
    await button('Menu').click();
    await button('Full screen').waitFor();
  });
});
