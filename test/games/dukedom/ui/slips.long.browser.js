import { expect } from 'chai';
import { doublePress, mash } from '../../../support/double-press.js';
import { button, fakeTime, mount, page, passTime, remount, until } from '../../../support/index.js';
import { PHONE, WIDE } from '../../../support/sizes.js';
import { answer, field, GAME, playYear } from './support.js';

const seeded = (seed) => `mode="dukedom" seed="${seed}" autostart`;

describe('a hasty duke', () => {
  for (const [size, touch] of [
    [WIDE, false],
    [PHONE, true],
  ]) {
    const double = (name) => doublePress(button(name), { touch });

    it(`plays no year by a double press on the way to its plan, at ${size.width} px`, async () => {
      const { tag } = await mount(seeded('s1'), { size, touch });
      await playYear(tag);
      const before = tag.exportGame();
      if (touch) await double('Next');
      await double('Plan year 2');
      await button('End year').waitFor();
      expect(tag.exportGame()).to.equal(before);
    });

    it(`answers no plague and fights no raid unseen, at ${size.width} px`, async () => {
      const { tag } = await mount(seeded('s0'), { size, touch });
      await double('End year');
      expect(tag.snapshot.event.id).to.equal('plague');
      await tag.newGame({ seed: 's15' });
      await double('End year');
      expect(tag.snapshot.war).to.include({ defending: true, round: 0 });
      await double(/^Fight/);
      expect(tag.snapshot.war.round).to.equal(1);
    });
  }

  it('is asked before the round that ends the reign, however fast Enter is pressed', async () => {
    const { tag } = await mount(seeded('s1'));
    await button(/Attack: The King/).click();
    await button('To war').click();
    while (tag.snapshot.phase === 'event') await answer(tag);
    await answer(tag);
    await mash(...Array(10).fill('Enter'));
    expect(tag.snapshot.phase).to.equal('war');
    await button(/^End the reign/).click();
    expect(tag.snapshot.ending).to.equal('deserted');
  });

  it('stops at the report when Enter is pressed past the last round of a war', async () => {
    const { tag } = await mount(seeded('s2'));
    await page.locator('.war button').first().click();
    await button('To war').click();
    while (tag.snapshot.phase === 'event') await answer(tag);
    await answer(tag);
    await mash(...Array(10).fill('Enter'));
    expect(tag.snapshot).to.include({ turn: 1, phase: 'plan' });
    await button('Plan year 2').waitFor();
  });
});

describe('a year half planned', () => {
  it('keeps its amounts, its enemy and its open report through each detour', async () => {
    fakeTime();
    const mounted = await mount(`${GAME} autostart`);
    const { tag } = mounted;
    await playYear(tag);
    await button('Plan year 2').click();
    await field('buy').fill('7');
    await button(/Attack: The King/).click();
    await button('Reports').click();
    async function expectKept() {
      await button('Plan year 2').click();
      expect(await field('buy').inputValue()).to.equal('7');
      expect(await button(/Attack: The King/).getAttribute('aria-pressed')).to.equal('true');
      await button('Reports').click();
    }

    await button('Menu').click();
    await button('Watch replay').click();
    await button('Leave replay').click();
    await expectKept();
    await button('Menu').click();
    await button('Quit').click();
    await button('Continue').click();
    await expectKept();
    for (const mode of ['conquest', 'dukedom']) {
      tag.mode = mode;
      await until(() => tag.snapshot?.mode === mode);
    }
    await expectKept();
    await passTime(100);
    await remount(mounted, GAME);
    await button('Continue').click();
    await expectKept();
  });
});

describe('the guide to a dukedom', () => {
  /** What each lesson tells the player to press. A lesson that names nothing would leave them stranded. */
  const ORDERS = [
    [/end the year/i, '.plan .primary'],
    [/Choose one/, '.answer:enabled'],
    [/Fight, or give way/, '.panel-card .primary'],
    [/Read on/, '.panel-card .primary:visible'],
  ];

  for (const seed of ['s0', 's15', 's27']) {
    it(`is finished by doing only what it says, with seed ${seed}`, async () => {
      const { tag } = await mount(`mode="dukedom" seed="${seed}"`, { size: PHONE });
      await button('Play').click();
      while (tag.snapshot.turn < 3) {
        const lesson = await page.locator('.guide p').textContent();
        const [, control] = ORDERS.find(([words]) => words.test(lesson)) ?? expect.fail(lesson);
        await page.locator(control).first().click();
      }
      await page.locator('.guide').waitFor({ state: 'detached' });
      expect(tag.snapshot.status).to.equal('playing');
    });
  }
});
