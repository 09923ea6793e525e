import { expect } from 'chai';
import { doublePress, mash } from '../../../support/double-press.js';
import { focusReaches } from '../../../support/focus.js';
import { button, mount, page, press } from '../../../support/index.js';
import { field, finishYear, GAME, playYear } from './support.js';

const danger = page.locator('.plan-warning.danger');
const lesson = (text) => page.locator('.guide', { hasText: text }).waitFor();

describe('the plan of a year', () => {
  it('refuses a bad amount beside its field with the range, and keeps the rest', async () => {
    const { tag } = await mount(`${GAME} autostart`);
    const before = tag.exportGame();
    const most = Math.floor(tag.snapshot.grain / 10);
    await field('food').fill('1,400');
    for (const text of ['-1', '2.5', '', 'ten', `${most + 1}`]) {
      await field('wager').fill(text);
      await button('End year').click();
      await focusReaches(page, '[name=wager][aria-invalid=true]');
      const refusal = await page.getByRole('group', { name: 'Wager' }).getByRole('status').textContent();
      expect(refusal).to.equal(`A whole number from 0 to ${most}`);
      expect(await field('food').inputValue()).to.equal('1,400');
    }
    expect(tag.exportGame()).to.equal(before);
    await button('None').click();
    await playYear(tag);
    expect(tag.snapshot.report.ledger.find(({ cause }) => cause === 'food').amount).to.equal(-1400);
  });

  it('shows a famine before it is confirmed, from a number typed as the language writes it', async () => {
    await mount(`${GAME} autostart lang="fr"`);
    await field('food').fill('1 040');
    expect(await danger.textContent()).to.include('20 paysans mourront');
    expect(await field('plant').inputValue()).to.equal('320');
    await button('Nourrir tous').click();
    expect(await danger.count()).to.equal(0);
  });

  it('keeps its forecast through a bad amount, and tells what a war would cost', async () => {
    await mount(`${GAME} autostart`);
    await field('food').fill('-5');
    expect(await field('plant').inputValue()).to.equal('400');
    expect(await danger.count()).to.equal(0);
    await button(/Attack: The King/).click();
    expect(await page.locator('.war p').textContent()).to.match(/A win costs \d+–\d+ men; you have 100/);
  });

  it('shows every warning, and asks before a plan that ends the reign', async () => {
    const { tag } = await mount(`${GAME} autostart`);
    await field('food').fill('300');
    expect(await danger.textContent()).to.equal('This plan ends your reign: revolt');
    expect(await page.locator('.lesser-warnings').textContent()).to.include('77 peasants will starve');
    await doublePress(button('End year'));
    await button('End the reign?').waitFor();
    await field('food').fill('301');
    await press('Enter');
    await mash('Enter');
    expect(tag.snapshot.lastYield).to.equal(null);
    await button('End the reign?').click();
    await finishYear(tag, 0);
    expect(tag.snapshot.ending).to.equal('revolt');
  });

  it('shows the favour of lent men on their own row', async () => {
    await mount(`${GAME} autostart`);
    await field('service').fill('10');
    expect(await page.locator('#amount-service').textContent()).to.include('favour +10');
    expect(await page.locator('#amount-gift').textContent()).not.to.include('+');
  });
});

describe('the guide to a dukedom', () => {
  it('warns of a famine for as long as a plan that leads to one is on show', async () => {
    await mount(GAME);
    await button('Play').click();
    await lesson('Each peasant eats 13');
    await field('food').fill('500');
    await lesson('Famine ahead');
    expect(await page.locator('.forecast').evaluate((box) => getComputedStyle(box).boxShadow)).not.to.equal(
      'none',
    );
    await page.locator('.plan .primary').focus();
    await press('r');
    await lesson('The reports tell');
    await press('Escape');
    await lesson('Famine ahead');
    await button('Feed all').click();
    await lesson('Each peasant eats 13');
  });

  it('moves on to the next lesson after a year that a hint planned', async () => {
    const { tag } = await mount(GAME);
    await button('Play').click();
    await lesson('Each peasant eats 13');
    await button('Hint').click();
    await button('Do it').click();
    await finishYear(tag, 0);
    expect(tag.snapshot.report.planted).to.be.above(0);
    await lesson('2/3');
  });
});
