import { expect } from 'chai';
import { doublePress } from '../../../support/double-press.js';
import { button, fakeTime, mount, page, press, remount, until } from '../../../support/index.js';
import { THREE_CASTLES } from '../../../support/scenarios.js';
import { PHONE, SMALLEST } from '../../../support/sizes.js';
import { begin, castle, dockButton, mapPainted, withCastle } from '../ui/support.js';

const guide = page.locator('.guide');

/** The guide's and the hint's rings are the only shadows that glow in gilt. */
const hasRing = (element) => /rgb\(217, 169, 58\) 0px 0px 1\dpx/.test(getComputedStyle(element).boxShadow);

async function expectRing(locator) {
  const element = await locator.element();
  await until(() => hasRing(element), `a ring around ${element.outerHTML}`);
}

async function startGuide() {
  await button('Menu').click();
  await button('Start the guide').click();
  await guide.waitFor();
}

describe('a first game of conquest', () => {
  it('under siege has its own line, guide and tips, and the daily game says that its rules are fixed', async () => {
    fakeTime();
    const mounted = await mount('', { size: SMALLEST });
    const cardHeight = async () => (await page.locator('dukes-title .card').boundingBox()).height;
    const before = await cardHeight();
    await button('Siege').click();
    await page.getByText('A longer war').waitFor();
    expect(await cardHeight()).to.be.at.most(before);
    await button('Play').click();
    await guide.getByText('Levels come first').waitFor();
    await page.locator('.tip', { hasText: 'Ignores walls' }).waitFor({ state: 'attached' });
    await mounted.tag.dispatch({ type: 'dance' });
    await page.getByRole('log').getByText('There is no such order.').waitFor();

    await remount(mounted, '', { size: SMALLEST });
    await button('Daily game').click();
    await page.getByRole('log').getByText('its rules are fixed').waitFor();
  });

  it('has a guide that rings controls in the panel, the standing orders, the standings and the map', async () => {
    await begin();
    await startGuide();
    const spearman = dockButton(/^Train: Spearman/);
    await expectRing(spearman);
    await spearman.click();
    await expectRing(dockButton('Standing orders'));
    expect(hasRing(await spearman.element())).to.equal(false);
    await dockButton('Standing orders').click();
    await expectRing(dockButton('Keep training: Spearman'));
    await dockButton('Keep training: Spearman').click();
    await expectRing(button(/sends 50%/).locator('b'));
    await expectRing(castle('Corbeil'));

    await button('Skip').click();
    expect(hasRing(await castle('Corbeil').element())).to.equal(false);
  });

  it('keeps the home castle selected through a double tap on Play, and leads back to it from bare ground', async () => {
    fakeTime();
    const { tag } = await mount('seed="b"', { size: PHONE, touch: true });
    await doublePress(button('Play'), { touch: true, between: () => guide.waitFor().then(mapPainted) });
    expect(tag.selectedCastle).to.equal(0);
    await tag.dispatch({ type: 'standing', castle: 0, train: null });
    tag.selectedCastle = null;
    const { name } = tag.snapshot.castles[0];
    await guide.getByText(`Select ${name}`).waitFor();
    await expectRing(castle(name));
    await castle(name).tap();
    await guide.getByText('Press the ringed spearman').waitFor();
  });

  it('lets time run again once a troop to keep training is chosen', async () => {
    fakeTime();
    const tag = await begin();
    tag.resume();
    await dockButton('Standing orders').click();
    await until(() => !tag.running);
    await dockButton('Keep training: Spearman').click();
    await until(() => tag.running);
  });

  it('under siege ends its guide at the Hint button, and not for an earlier hint', async () => {
    const scenario = withCastle(THREE_CASTLES, 0, { troops: { catapult: 9, spearman: 30 } });
    const tag = await begin({ ...scenario, rules: 'siege', dukes: ['human', 'human'] });
    await startGuide();
    await button('Hint').click();
    await page.locator('.advice').waitFor();
    await tag.dispatch({ type: 'send', from: 0, to: 2, troops: { catapult: 9 } });
    tag.step(150);
    await guide.getByText('press Hint').waitFor();
    await expectRing(button('Hint'));
    await button('Hint').click();
    await guide.waitFor({ state: 'detached' });
  });

  it('has a hint that rings a castle on the map, through changes to its garrison', async () => {
    const tag = await begin();
    await castle('Aubelle').click();
    await press('h');
    const advised = await page.locator('[data-castle].advised').element();
    expect(hasRing(advised)).to.equal(true);
    await tag.dispatch({ type: 'send', from: 0, to: 2, troops: { knight: 2 } });
    await tag.dispatch({ type: 'send', from: 0, to: 1, troops: { spearman: 5 } });
    const label = advised.ariaLabel;
    await until(() => {
      tag.step();
      return advised.ariaLabel !== label;
    });
    expect(hasRing(advised)).to.equal(true);
    await button('Dismiss').click();
    expect(hasRing(advised)).to.equal(false);
  });
});
