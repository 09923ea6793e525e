import { expect } from 'chai';
import { listen } from '../support/announcements.js';
import { focusReaches } from '../support/focus.js';
import {
  button,
  emulateMedia,
  fakeTime,
  frames,
  mount,
  page,
  passTime,
  press,
  until,
} from '../support/index.js';
import { DUEL, THREE_CASTLES } from '../support/scenarios.js';
import { animationsOf } from '../support/shadow.js';
import { WIDE } from '../support/sizes.js';
import { castle, urlOf } from './support.js';

const [HOME, RIVAL, NEUTRAL] = THREE_CASTLES.castles;
const hears = (words) => until(() => window.spoken.join().includes(words), words);
const styleOf = async (locator) => getComputedStyle(await locator.element());

/** Opens a scenario, paused. */
async function begin(scenario = THREE_CASTLES) {
  const { tag } = await mount('storage-key="none"', { size: WIDE });
  await tag.newGame(scenario);
  tag.pause();
  await page.locator('dukes-castle-panel').waitFor();
  return tag;
}

describe('with a keyboard and a screen reader', () => {
  it('a game is played from the title to victory and a rematch, and is told aloud', async () => {
    const source = urlOf(JSON.stringify(DUEL));
    const { tag } = await mount(`src="${source}" turn-duration="10" storage-key="none"`, { size: WIDE });
    async function pressToReach(key, selector) {
      await press(key);
      await focusReaches(page, selector);
    }
    await page.locator('dukes-title .primary').waitFor();
    await listen(page);
    // The rival must not raise an army while a slow machine presses keys.
    tag.addEventListener('dukes-start', () => setTimeout(() => tag.pause()));
    const games = await page.locator('.modes button').count();
    for (let tabs = 0; tabs < games; tabs++) await pressToReach('Tab', '.modes button');
    await pressToReach('Tab', 'dukes-title .primary');
    await pressToReach('Enter', '[data-castle="0"]');
    await page.locator('[aria-live=polite]').getByText('Paused').waitFor();
    await pressToReach('1', '[data-castle="0"]');
    // The castle may have begun a spearman by itself.
    await hears('in the queue');
    await pressToReach('Escape', 'dukes-menu .primary');
    await pressToReach('Escape', '[data-castle="0"]');
    await pressToReach('Enter', '[role=dialog]');
    await pressToReach('Enter', '[data-castle="0"]');
    await hears('use the arrows and Enter');
    await pressToReach('ArrowRight', '[aria-label^=Montclair]');
    await pressToReach('Enter', '[role=dialog]');
    for (const key of '222') await pressToReach(key, '[role=dialog]');
    await hears('Knight: 3 of 3');
    await pressToReach('Enter', '[data-castle="0"]');
    await hears('Troops are on the road.');
    await pressToReach('Space', 'dukes-ending [role=dialog]');
    await hears('Victory');
    await page.locator('.turning button').waitFor();
    await pressToReach('Tab', '[aria-label=Close]');
    await pressToReach('Tab', '.turning button');
    await pressToReach('Tab', 'dukes-ending .primary');
    await pressToReach('Enter', '[data-castle="0"]');
    expect(tag.snapshot.status).to.equal('playing');
  });

  it('the map explains its keys, and each castle is a button that tells its holder and strength', async () => {
    const tag = await begin();
    const map = page.getByRole('application', { name: 'Map of the realm' });
    const [own, rival, neutral] = tag.snapshot.castles.map(({ dukeName }) => dukeName);
    for (const name of [
      `Aubelle, yours, ${own}, level 1, 8 troops`,
      `Brissac, held by ${rival}, level 1, 0 troops`,
      `Corbeil, neutral, ${neutral}, level 2, 2 troops`,
    ])
      await map.getByRole('button', { name, exact: true }).waitFor();
    expect(await map.getAttribute('aria-description')).to.match(/Arrows.*Enter.*Space/);
    expect(await map.locator('[tabindex="0"]').count()).to.equal(1);
  });

  it('attacks and captures are announced politely', async () => {
    const castles = [
      { ...HOME, troops: {} },
      { ...RIVAL, troops: { knight: 99 } },
      { ...NEUTRAL, owner: 0 },
    ];
    const tag = await begin({ ...THREE_CASTLES, castles });
    await listen(page);
    while (tag.snapshot.castles.filter(({ owner }) => owner === 0).length > 1) {
      tag.step();
      await Promise.resolve();
    }
    await hears('marches on');
    await hears('You have lost');
    expect(await page.getByRole('log').getAttribute('aria-live')).to.equal('polite');
    expect(await page.locator('[aria-live=assertive], [role=alert]').count()).to.equal(0);
  });

  it('however fast a crowded war goes, a topic comes up once in five seconds', async () => {
    const clock = fakeTime();
    const dukes = ['human', ...Array(15).fill('classic')];
    const tag = await begin({ seed: 'crowd', gridWidth: 300, gridHeight: 200, neutrals: 60, dukes });
    await listen(page);
    let captures = 0;
    tag.addEventListener('dukes-capture', () => captures++);
    async function announcedAfter(wantedCaptures) {
      while (captures < wantedCaptures && tag.snapshot.turn < 20_000) {
        tag.step(5);
        await Promise.resolve();
      }
      await frames(1);
      return window.spoken.filter((line) => line.includes(' takes ')).length;
    }
    expect(await announcedAfter(8)).to.equal(1);
    clock.tick(5000);
    expect(await announcedAfter(captures + 8)).to.equal(2);
  });

  it('at ×8 the name of the control in focus holds still, and a pause brings it up to date', async () => {
    fakeTime();
    const castles = [{ ...HOME, gold: 90_000 }, NEUTRAL];
    const tag = await begin({ ...THREE_CASTLES, dukes: ['human'], castles });
    async function namesOverTwentyTurns(locator) {
      const control = await locator.element();
      const end = tag.snapshot.turn + 20;
      const names = new Set();
      control.focus();
      tag.resume();
      while (tag.snapshot.turn < end) {
        await passTime(16);
        names.add(control.ariaLabel);
      }
      tag.pause();
      return names.size;
    }
    await frames();
    await button('×8').click();
    await castle(0).click();
    for (let order = 0; order < 60; order++)
      void tag.dispatch({ type: 'train', castle: 0, troop: 'spearman' });
    expect(await namesOverTwentyTurns(castle(0))).to.equal(1);
    const { spearman } = tag.snapshot.castles[0].troops;
    expect(spearman).to.be.above(HOME.troops.spearman);
    await frames();
    await button(new RegExp(`^Aubelle.* ${spearman + 3} troops`)).waitFor();
    expect(await namesOverTwentyTurns(button(/^Remove Spearman/).first())).to.equal(1);
  });
});

describe('with the system’s display settings', () => {
  it('in forced colours the castles stay uncovered, and the chosen speed still stands out', async () => {
    await emulateMedia({ forcedColors: 'active' });
    await begin();
    expect((await styleOf(castle(0))).backgroundColor).to.match(/, 0\)$/);
    const speed = (pressed) => styleOf(page.locator(`.speeds [aria-pressed=${pressed}]`).first());
    expect((await speed(true)).textDecorationLine).not.to.equal((await speed(false)).textDecorationLine);
  });

  /** Fights a battle, and counts the animations that are smooth as its effects appear. */
  async function smoothAnimationsInBattle(reducedMotion) {
    await emulateMedia({ reducedMotion });
    const tag = await begin();
    await tag.dispatch({ type: 'send', from: 0, to: 1, troops: { knight: 2 } });
    await frames();
    const effects = await page.locator('.effects').element();
    const shown = new Promise((resolve) =>
      new MutationObserver(resolve).observe(effects, { childList: true }),
    );
    while (tag.snapshot.castles[1].owner) tag.step();
    await shown;
    const isSmooth = ({ effect }) => effect.getKeyframes().some(({ easing }) => !easing.startsWith('steps'));
    return animationsOf(tag).filter(isSmooth).length;
  }

  it('a battle is animated smoothly by default', async () => {
    expect(await smoothAnimationsInBattle('no-preference')).to.be.above(0);
  });

  it('with reduced motion, a battle moves nothing smoothly', async () => {
    expect(await smoothAnimationsInBattle('reduce')).to.equal(0);
  });
});
