import { expect } from 'chai';
import { createGame, exportReplay } from '../../src/engine.ts';
import sample from '../engine/samples/conquest-replay-1.json';
import { violations } from '../support/axe.js';
import { button, fakeTime, frames, mount, page, passTime, until } from '../support/index.js';
import { DUEL, WINNING_ATTACK } from '../support/scenarios.js';
import { SMALLEST } from '../support/sizes.js';
import { outcome, urlOf } from './support.js';

const slider = page.getByRole('slider');

async function watchReplay() {
  await button('Menu').click();
  await button('Watch replay').click();
  await slider.waitFor();
}

/** A million turns in which nobody on a large map does anything. */
function idleReplay(commands = []) {
  const map = { gridWidth: 900, gridHeight: 900, neutrals: 600 };
  const replay = JSON.parse(exportReplay(createGame('conquest', { seed: 'a', dukes: ['human'], ...map })));
  return JSON.stringify({ ...replay, commands, end: { turn: 1_000_000, over: false } });
}

describe('a replay', () => {
  it('is watched from the menu, sought by keys and left, with the game in play untouched', async () => {
    fakeTime();
    const { tag, heard } = await mount('autostart paused seed="a"');
    tag.step(300);
    const before = tag.exportGame();
    await watchReplay();
    await until(() => passTime(100).then(() => tag.snapshot.turn > 0 && tag.snapshot.turn < 300));
    for (const key of ['Space', 'End', 'ArrowLeft']) await slider.press(key);
    expect(tag.snapshot.turn).to.equal(299);
    expect(await slider.getAttribute('aria-valuetext')).to.equal('299 of 300');
    expect((await tag.dispatch({ type: 'upgrade', castle: 0 })).reason).to.equal('replay');
    expect(await outcome(tag.save())).to.equal('replay');
    await button('Leave replay').click();
    expect(tag.exportGame()).to.equal(before);
    expect(tag.paused).to.equal(true);
    expect(heard('start')).to.have.length(1);
  });

  it('offers Play once it has run out, which starts it again', async () => {
    fakeTime();
    const { tag } = await mount('autostart paused seed="a"');
    tag.step(1000);
    await watchReplay();
    await slider.press('End');
    await button('Play').waitFor();
    expect(await button('Pause').count()).to.equal(0);
    await button('Play').click();
    await button('Pause').waitFor();
    await until(() => passTime(100).then(() => tag.snapshot.turn > 0 && tag.snapshot.turn < 1000));
    expect(tag.running).to.equal(true);
  });

  it('is sought far ahead over several frames, showing progress, and another seek takes over', async () => {
    const { tag } = await mount('paused');
    await tag.importGame(idleReplay());
    await slider.press('End');
    await page.getByText(/^Seeking… \d+%$/).waitFor();
    expect(tag.snapshot.turn).to.be.within(1, 999_999);
    await slider.press('Home');
    await page.getByText('0 of 1,000,000').waitFor();
    await frames(3);
    expect(tag.snapshot.turn).to.equal(0);
  });

  it('that is damaged beyond the first check says so there, and can still be watched up to it', async () => {
    const { tag, heard } = await mount('paused');
    await tag.importGame(idleReplay([[10_000, { type: 'cheat', seat: 0 }]]));
    await slider.press('End');
    await page.getByText('damaged at “commands.0”').waitFor();
    await page.getByText('10,000 of 10,000').waitFor();
    expect(heard('error')).to.have.length(1);
    await button('Play').click();
    await until(() => tag.snapshot.turn > 0 && tag.snapshot.turn < 10_000);
  });

  it('is exported from the last screen and imported, and leaving it comes back there', async () => {
    const { tag, heard } = await mount('paused');
    await tag.newGame(DUEL);
    await tag.dispatch(WINNING_ATTACK);
    tag.step(100);
    const { text } = await button('Export replay').download();
    expect(await outcome(tag.importGame(text.replace('"send"', '"sand"')))).to.equal('damaged-save');
    await tag.importGame(text);
    expect(tag.snapshot.turn).to.equal(0);
    tag.step(100);
    expect(tag.snapshot.winner).to.equal(0);
    await button('Leave replay').click();
    await button('Play again').waitFor();
    expect(heard('gameover')).to.have.length(1);
  });

  it('given by `src` stores nothing, passes axe at 320 px, and is left for the title screen', async () => {
    const { tag } = await mount(`src="${urlOf(JSON.stringify(sample))}" autostart paused`, {
      size: SMALLEST,
    });
    tag.step(20);
    expect(await violations(page)).to.eql([]);
    await button('Leave replay').click();
    await button('Play').waitFor();
    expect(await button('Daily game').count()).to.equal(0);
    expect(localStorage.length).to.equal(0);
  });
});
