import { expect } from 'chai';
import { button, fakeTime, mount, page, remount, until } from '../support/index.js';
import { SMALLEST } from '../support/sizes.js';
import { playAndAutosave } from './support.js';

const OPTIONS = { size: SMALLEST };
const field = (name) => page.locator(`[name=${name}]`);

async function pressInMenu(tag, name) {
  const started = new Promise((resolve) => tag.addEventListener('dukes-start', resolve));
  await button('Menu').click();
  await button(name).click();
  await started;
}

/** Leaves the game paused, and continues it on a later visit. */
async function continueLater(visit, attributes = '') {
  visit.tag.pause();
  await playAndAutosave(visit.tag, 3);
  const later = await remount(visit, attributes, OPTIONS);
  await button('Continue').click();
  await button('Menu').waitFor();
  return later;
}

async function playWithSettings() {
  const visit = await mount('', OPTIONS);
  await button('Settings').click();
  await field('difficulty').selectOption('hard');
  await field('preset').selectOption('classic');
  await field('preset').selectOption('skirmish');
  for (const [name, text] of Object.entries({
    npcs: '2',
    gridWidth: '90',
    turnDuration: '900',
    playerName: 'Ada',
  }))
    await field(name).fill(text);
  await page.locator('.dialog .primary').click();
  await button('Menu').waitFor();
  return visit;
}

const setupOf = ({ snapshot: { gridWidth, dukes } }) => [
  gridWidth,
  dukes[0].name,
  dukes.map(({ controller }) => controller),
];

describe('a continued game', () => {
  beforeEach(() => void fakeTime());

  it('is paused as it was left, at its own pace, and New game deals another of its kind', async () => {
    const first = await playWithSettings();
    const { seed } = first.heard('start')[0];
    await button(/A drag sends 50%/).click();
    const { tag, heard } = await continueLater(first);
    await button(/A drag sends 75%/).waitFor();
    expect([tag.paused, tag.turnDuration]).to.eql([true, 900]);
    await pressInMenu(tag, 'New game');
    expect(setupOf(tag)).to.eql([90, 'Ada', ['human', 'hard', 'hard']]);
    expect(heard('start')[1].seed).not.to.equal(seed);
    await until(() => !tag.paused);
  });

  it('that was the daily game is dealt the same day again', async () => {
    const first = await mount('', OPTIONS);
    await button('Daily game').click();
    await button('Menu').waitFor();
    const { tag, heard } = await continueLater(first, 'npcs="1"');
    await pressInMenu(tag, 'New game');
    expect(heard('start')[1].seed).to.match(/^daily-/);
    expect(tag.snapshot.dukes).to.have.length(4);
  });

  it('changes no setting of a locked tag', async () => {
    const first = await mount('autostart preset="skirmish" npcs="2"', OPTIONS);
    const { tag } = await continueLater(first, 'locked preset="skirmish" npcs="1"');
    await pressInMenu(tag, 'New game');
    expect(tag.snapshot.dukes).to.have.length(2);
  });
});

describe('a slot that a script loads', () => {
  it('leaves the settings as they are, until the player asks for a new game of its kind', async () => {
    const { tag } = await mount('autostart paused preset="skirmish" npcs="2"', OPTIONS);
    await tag.save('three dukes');
    tag.npcs = 1;
    await tag.load('three dukes');
    expect(tag.npcs).to.equal(1);
    await pressInMenu(tag, 'New game');
    expect(tag.snapshot.dukes).to.have.length(3);
  });
});

describe('a running guide', () => {
  const step = (number) => page.locator('.guide b', { hasText: `${number}/` }).waitFor();

  it('carries on after a replay and on a later visit, and not once it has been skipped', async () => {
    const first = await mount('seed="b" preset="skirmish" turn-duration="5000"', OPTIONS);
    await button('Play').click();
    await step(1);
    first.tag.step(35);
    await step(2);
    await button('Menu').click();
    await button('Watch replay').click();
    await button('Leave replay').click();
    await step(2);
    const second = await continueLater(first);
    await step(2);
    await button('Skip').click();
    await continueLater(second);
    await button('Hint').click();
    await page.locator('.advice, .note').waitFor();
    expect(await page.locator('.guide').count()).to.equal(0);
  });
});

describe('the player’s name', () => {
  it('is remembered by Settings, unless the site gives one', async () => {
    const first = await mount('', OPTIONS);
    await button('Settings').click();
    await field('playerName').fill('Ada');
    const second = await remount(first, '', OPTIONS);
    expect(second.tag.playerName).to.equal('Ada');
    expect((await remount(second, 'player-name="Bo"', OPTIONS)).tag.playerName).to.equal('Bo');
  });
});
