import { expect } from 'chai';
import { button, fakeTime, mount, page, passTime, press, until } from '../../../support/index.js';
import { SMALLEST } from '../../../support/sizes.js';
import { answer, GAME, panelFaults, playYear } from './support.js';

describe('a reign', () => {
  it('fights a war round by round, and can call it off', async () => {
    const { tag } = await mount(`${GAME} autostart`);
    await button(/Attack: The King/).click();
    await button('To war').click();
    while (tag.snapshot.phase === 'event') await answer(tag);
    await button(/^Fight/).click();
    expect(tag.snapshot.war.round).to.equal(2);
    await button('Retreat').click();
    expect(tag.snapshot.report.war.result).to.equal('retreated');
    await page.locator('.message .danger').first().waitFor();
  });

  it('tells a raid that was paid off as tribute', async () => {
    await mount('mode="dukedom" seed="s15" autostart');
    await button('End year').click();
    await button(/^Pay tribute/).click();
    expect(await page.locator('.summary .narration').textContent()).to.match(/You paid .+ tribute/);
  });

  it('is kept in a slot, replayed and loaded again', async () => {
    fakeTime();
    const { tag } = await mount(`${GAME} autostart`);
    await playYear(tag);
    const saved = tag.exportGame();
    await button('Save').click();
    await page.getByText('Game saved.').first().waitFor();
    await page.locator('.panel-card .done').click();
    await playYear(tag);
    await button('Menu').click();
    await button('Watch replay').click();
    await page.locator('dukes-replay-bar').waitFor();
    expect(tag.snapshot.turn).to.equal(0);
    await until(() => passTime(200).then(() => tag.snapshot.turn === 2));
    await button('Leave replay').click();
    await button('Load').click();
    await button(/Quick.*Year 2/).click();
    await until(() => tag.exportGame() === saved && !tag.paused);
  });

  it('is played by the advisor for a spectator, who can pause it and see its charts', async () => {
    fakeTime();
    const { tag } = await mount(`${GAME} autostart spectate`);
    await button('×8').click();
    await until(() => passTime(100).then(() => tag.snapshot.turn >= 2));
    await press('Space');
    expect(tag).to.include({ paused: true, running: false });
    await press('c');
    await page.locator('dukes-reign-charts', { hasText: 'Loyalty' }).waitFor();
    expect(await page.locator('.side-panel :is(input, button:enabled):visible').count()).to.equal(0);
  });

  it('takes the difficulty `classic` as `normal`, and tells the host page', async () => {
    const { tag, heard } = await mount(`${GAME} autostart difficulty="classic"`);
    expect(tag.snapshot.difficulty).to.equal('normal');
    expect(heard('error')[0].message).to.match(/difficulty.*easy, normal, hard/);
  });

  it('is put away when the mode changes, and resumed when it changes back', async () => {
    const { tag } = await mount(`${GAME} autostart`);
    await playYear(tag);
    const reign = tag.exportGame();
    for (const mode of ['conquest', 'dukedom']) {
      tag.mode = mode;
      await until(() => tag.snapshot?.mode === mode);
    }
    expect(tag.exportGame()).to.equal(reign);
  });

  it('has panels that fit the smallest box, and a plan that passes axe', async () => {
    expect(await panelFaults(SMALLEST, ['en'], { audit: false })).to.eql([]);
  });
});
