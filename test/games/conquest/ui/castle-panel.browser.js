import { expect } from 'chai';
import { button, devtools, page, press } from '../../../support/index.js';
import { THREE_CASTLES } from '../../../support/scenarios.js';
import { PHONE } from '../../../support/sizes.js';
import {
  begin,
  castle,
  dockButton,
  FOUR_CASTLES,
  middleOf,
  panel,
  queueOf,
  refusal,
  withCastle,
} from './support.js';

describe('<dukes-castle-panel>', () => {
  it('starts on the player’s castle, and shows any other without its orders', async () => {
    const tag = await begin();
    expect(tag.selectedCastle).to.equal(0);
    await castle('Corbeil').click();
    const text = (await panel.getByRole('group', { name: 'Corbeil' }).textContent()).replace(/\s+/g, ' ');
    const { dukeName } = tag.snapshot.castles[2];
    const facts = [dukeName, 'Level 2', 'Gold 700', 'Spearman 2', 'Knight 0', 'Catapult 0', 'Total troops 2'];
    for (const fact of facts) expect(text).to.include(fact);
    expect(await dockButton(/^(Train|Level up|Send)/).count()).to.equal(0);
  });

  it('shows the queue’s progress, and gives up one item or all', async () => {
    const tag = await begin();
    await dockButton(/^Train: Knight/).click();
    await panel.getByText('Speed 4 · Health 3 · Damage 5').waitFor();
    tag.step(6);
    await panel.getByText('Knight (6/20)').waitFor();
    expect(await dockButton('Remove all').count()).to.equal(0);
    await dockButton(/^Level up/).click();
    await dockButton(/^Train: Catapult/).click();
    await dockButton(/^Remove Level/).click();
    expect(queueOf(tag)).to.eql(['knight', 'catapult']);
    await dockButton('Remove Knight (6/20): 350 gold back').waitFor();
    await dockButton('Remove all').click();
    expect(queueOf(tag)).to.eql([]);
  });

  it('lets the player press what the castle cannot afford, and announces the refusal', async () => {
    const tag = await begin(withCastle(THREE_CASTLES, 0, { gold: 0 }));
    await dockButton(/^Train: Knight/).click();
    await page.getByRole('log').getByText(/gold/i).waitFor();
    expect(queueOf(tag)).to.eql([]);
  });

  it('shows a refusal just above its button, until an order succeeds', async () => {
    await begin(FOUR_CASTLES);
    await castle('Dormans').click();
    await dockButton(/^Train: Catapult/).click();
    const note = await refusal.boundingBox();
    const pressed = await dockButton(/^Train: Catapult/).boundingBox();
    expect(note.y + note.height).to.be.closeTo(pressed.y, 9);
    await dockButton(/^Train: Spearman/).click();
    expect(await page.locator('.refusal, .note').count()).to.equal(0);
  });

  it('shows an item’s figures at a long press, and buys it only at a tap', async () => {
    const tag = await begin(THREE_CASTLES, { size: PHONE, touch: true });
    const tip = page.getByText('Knight: 500 gold, 20 turns');
    const touchPoints = [await middleOf(dockButton(/^Train: Knight/))];
    const timestamp = Date.now() / 1000;
    await devtools('Input.dispatchTouchEvent', { type: 'touchStart', timestamp, touchPoints });
    await tip.waitFor();
    await devtools('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      timestamp: timestamp + 0.6,
      touchPoints: [],
    });
    await tip.waitFor({ state: 'hidden' });
    expect(queueOf(tag)).to.eql([]);
    await dockButton(/^Train: Spearman/).tap();
    expect(queueOf(tag)).to.eql(['spearman']);
  });

  it('shows the lowest level of several castles, with that one’s price', async () => {
    await begin(withCastle(withCastle(THREE_CASTLES, 0, { level: 4 }), 2, { owner: 0 }), { size: PHONE });
    await button('Select all your castles').click();
    await panel.getByText('2 castles').waitFor();
    const level = panel.locator('[aria-keyshortcuts="0"]');
    expect(await level.locator('b').textContent()).to.equal('2');
    expect(await level.locator('.gold').textContent()).to.include('2,000');
  });

  it('offers the advisor’s finish only once no rival is left, and that wins', async () => {
    const tag = await begin(THREE_CASTLES, { size: PHONE });
    expect(await dockButton('Let the advisor finish').count()).to.equal(0);
    await tag.dispatch({ type: 'send', from: 0, to: 1, troops: { knight: 2 } });
    tag.step(15);
    await panel.getByText('No rival is left.').waitFor();
    expect((await dockButton('Let the advisor finish').boundingBox()).width).to.be.above(100);
    await dockButton('Let the advisor finish').click();
    await page.getByText(/united the realm/).waitFor();
    expect(tag.snapshot.outcome).to.equal('won');
  });

  it('has its buttons pressed by Enter and Space, and keys still work once one is gone', async () => {
    const tag = await begin();
    await dockButton(/^Train: Knight/).focus();
    await press('Enter', 'Space');
    expect(queueOf(tag)).to.eql(['knight', 'knight']);
    expect(tag.paused).to.equal(true);
    await dockButton('Remove all').focus();
    await press('Enter');
    await dockButton('Remove all').waitFor({ state: 'detached' });
    await press('1');
    expect(queueOf(tag)).to.eql(['spearman']);
  });
});
