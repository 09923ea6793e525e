import { expect } from 'chai';
import { playAndAutosave } from '../../../app/support.js';
import { doublePress } from '../../../support/double-press.js';
import { inspector } from '../../../support/fit.js';
import { button, fakeTime, mount, page, press, remount, until } from '../../../support/index.js';
import { PHONE, SMALLEST } from '../../../support/sizes.js';
import { dockButton, mapPainted, panel, queueOf, refusal } from './support.js';

const trainOf = (tag) => tag.snapshot.castles[0].train;

async function start({ tag }, name) {
  const started = new Promise((resolve) => tag.addEventListener('dukes-start', resolve));
  await button(name).click();
  await started;
  await mapPainted();
}

async function play(attributes = '', options = {}) {
  const visit = await mount(`seed="b" hide="guide" ${attributes}`, options);
  await start(visit, 'Play');
  return visit;
}

describe('keep training', () => {
  beforeEach(() => void fakeTime());

  it('is on after Play, its New game and the daily game, unheard by the page', async () => {
    const visit = await play();
    expect(trainOf(visit.tag)).to.equal('spearman');
    for (const names of [
      ['Menu', 'New game'],
      ['Menu', 'Quit', 'Daily game'],
    ]) {
      for (const name of names.slice(0, -1)) await button(name).click();
      await start(visit, names.at(-1));
      expect(trainOf(visit.tag), names.at(-1)).to.equal('spearman');
    }
    expect(visit.heard('command')).to.eql([]);
  });

  it('is off after autostart and newGame, and in their New game', async () => {
    const visit = await mount('autostart');
    expect(trainOf(visit.tag)).to.equal(null);
    await visit.tag.newGame();
    expect(trainOf(visit.tag)).to.equal(null);
    await button('Menu').click();
    await start(visit, 'New game');
    expect(trainOf(visit.tag)).to.equal(null);
  });

  it('is on after play(), which the stand-in calls, but not for a spectator or a bot', async () => {
    for (const [attributes, bots, train] of [
      ['', {}, 'spearman'],
      ['spectate', {}, null],
      ['', { 0: () => [] }, null],
    ]) {
      const { tag } = await mount(`storage-key="none" ${attributes}`);
      tag.bots = bots;
      await tag.play();
      expect(trainOf(tag)).to.equal(train);
      tag.remove();
    }
  });

  it('follows its setting in the game in play, and on a later visit', async () => {
    const visit = await play();
    await button('Menu').click();
    await button('Settings').click();
    for (const [setting, train] of [
      ['off', null],
      ['on', 'spearman'],
      ['off', null],
    ]) {
      await page.getByLabel('Keep training').selectOption(setting);
      await until(() => trainOf(visit.tag) === train);
    }
    const later = await remount(visit, '');
    await start(later, 'Play');
    expect(trainOf(later.tag)).to.equal(null);
  });

  it('saves up for what is tapped twice, through a reload, then trains on', async () => {
    const visit = await play('', { size: PHONE, touch: true });
    await panel.getByText('Trains by itself').waitFor();
    await doublePress(dockButton(/^Train: Knight/), { touch: true });
    await panel.getByText('Saving up: Knight').waitFor();
    expect(await refusal.count()).to.equal(0);
    visit.tag.pause();
    await playAndAutosave(visit.tag, 20);

    const later = await remount(visit, '');
    await start(later, 'Continue');
    await panel.getByText('Saving up: Knight').waitFor();
    later.tag.step(30);
    expect([queueOf(later.tag), trainOf(later.tag)]).to.eql([['knight'], 'spearman']);
  });

  it('saves up and stops saving by keys, and refuses as ever once the player has stopped it', async () => {
    const { tag } = await play();
    await panel.getByText('Trains by itself').waitFor();
    await press('0');
    await panel.getByText('Saving up: Level').waitFor();
    await press('1');
    await panel.getByText('Trains by itself').waitFor();
    await dockButton('Standing orders').click();
    await dockButton('Stop training').click();
    await dockButton(/^Level up/).click();
    await refusal.waitFor();
    expect(trainOf(tag)).to.equal(null);
  });

  it('is told by a hint to save up, and does so', async () => {
    const { tag } = await play('rules="siege"');
    await panel.getByText('Trains by itself').waitFor();
    await button('Hint').click();
    await page.locator('.advice').getByText('Save up for a level at').waitFor();
    await button('Do it').click();
    await panel.getByText('Saving up: Level').waitFor();
    tag.step(150);
    const [{ level, queue }] = tag.snapshot.castles;
    expect(level + queue.filter(({ item }) => item === 'level').length).to.equal(2);
    expect(trainOf(tag)).to.equal('spearman');
  });
});

describe('the panel’s notes on training and on rivals', () => {
  for (const size of [SMALLEST, { width: 568, height: 300 }])
    it(`fit at ${size.width} × ${size.height}, in each language`, async () => {
      const { tag } = await mount('seed="b"', { size });
      await button('Play').click();
      await page.locator('.guide').waitFor();
      await panel.getByText('Trains by itself').waitFor();
      tag.pause();
      tag.step(22 - (tag.snapshot.turn % 10));
      const { faults, inspect } = inspector(page, ['fr', 'de', 'es', 'en'], {
        scene: '.dock',
        parts: '.hint, button',
      });
      await inspect();
      await dockButton(/^Train: Catapult/).click();
      await inspect();
      for (const rival of [1, 2, 3]) {
        tag.selectedCastle = rival;
        await inspect(false);
      }
      expect(faults).to.eql([]);
    });
});
