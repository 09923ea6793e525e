import { expect } from 'chai';
import { focusReaches } from '../../../support/focus.js';
import { fakeTime, page, press } from '../../../support/index.js';
import { THREE_CASTLES } from '../../../support/scenarios.js';
import { PHONE } from '../../../support/sizes.js';
import {
  armiesOf,
  attackDialog,
  begin,
  castle,
  dockButton,
  FOUR_CASTLES,
  panel,
  queueOf,
  withCastle,
} from './support.js';

/** From the map to the last step of an attack on Brissac. */
const TO_TROOPS = ['Enter', 'Enter', 'ArrowRight', 'Enter'];

describe('<dukes-attack-dialog>', () => {
  it('holds time while it is open, without pausing', async () => {
    fakeTime();
    const tag = await begin();
    await dockButton('Send').click();
    tag.resume();
    expect(tag).to.include({ running: false, paused: false });
    await dockButton('Close').click();
    expect(tag.running).to.equal(true);
  });

  it('keeps counts within the garrison, and then lists the attack', async () => {
    const tag = await begin();
    await dockButton('Send').click();
    await castle('Corbeil').click();
    await dockButton('Confirm').click();
    expect(armiesOf(tag)).to.eql([]);
    await attackDialog.getByRole('spinbutton', { name: /^Spearman/ }).fill('99');
    await dockButton('Spearman: one fewer').click();
    await dockButton('Confirm').click();
    expect(armiesOf(tag)).to.eql([{ to: 2, spearman: 4, knight: 0, catapult: 0 }]);
    await dockButton('Send').click();
    await attackDialog.getByText(/Corbeil.*Spearman\s+4\s+Knight\s+0\s+Catapult\s+0/s).waitFor();
  });

  it('is led through by Enter; digits add troops and minus takes back the last', async () => {
    const tag = await begin();
    await castle('Aubelle').click();
    await press('Enter', '1');
    await page.getByRole('dialog', { name: 'Current attacks' }).waitFor();
    await press('Enter', 'Enter');
    await attackDialog.getByText('Choose a target').waitFor();
    await press('ArrowRight', 'ArrowRight', 'Enter');
    await press('0', '1', '3', '3', '2', '1', '2', '-', 'NumpadSubtract', 'Enter');
    await attackDialog.waitFor({ state: 'detached' });
    expect(armiesOf(tag)).to.eql([{ to: 2, spearman: 1, knight: 1, catapult: 1 }]);
    expect(queueOf(tag)).to.eql([]);
  });

  it('loses no key of a burst that does not wait for the screen', async () => {
    const tag = await begin();
    await castle('Aubelle').click();
    // Each key goes up before the next goes down, or a second Enter would count as held.
    const { keyboard } = page;
    await Promise.all(
      [...TO_TROOPS, '2', 'Enter', '1'].flatMap((key) => [keyboard.down(key), keyboard.up(key)]),
    );
    await panel.getByText('Spearman (0/5)').waitFor();
    expect(armiesOf(tag)).to.eql([{ to: 1, spearman: 0, knight: 1, catapult: 0 }]);
  });

  it('is closed by Escape and either decimal key; from the choice of a target, Escape goes back', async () => {
    const tag = await begin();
    await castle('Aubelle').click();
    for (const close of ['Escape', '.', 'NumpadDecimal']) {
      for (const open of [['Enter'], [...TO_TROOPS, '1']]) {
        await press(...open);
        await attackDialog.waitFor();
        await press(close);
        await attackDialog.waitFor({ state: 'detached' });
      }
    }
    await press('Enter', 'Enter', 'ArrowRight', 'Escape');
    await attackDialog.getByText('Current attacks').waitFor();
    await press('Escape', '1');
    expect(armiesOf(tag)).to.eql([]);
    expect(queueOf(tag)).to.eql(['spearman']);
  });

  it('closes when its castle falls, and gives the focus back to the map', async () => {
    const tag = await begin(withCastle(FOUR_CASTLES, 0, { troops: {} }));
    await tag.dispatch({ type: 'send', seat: 1, from: 1, to: 0, troops: { spearman: 9 } });
    await dockButton('Send').click();
    await focusReaches(page, '[role="dialog"]');
    tag.step(30);
    await panel.waitFor();
    await focusReaches(page, '[data-castle="0"]');
  });

  it('sends an attack by touch', async () => {
    const tag = await begin(THREE_CASTLES, { size: PHONE, touch: true });
    await castle('Corbeil').tap();
    await dockButton('Attack').tap();
    await dockButton('Knight: one more').tap();
    await dockButton('Confirm').tap();
    expect(armiesOf(tag)).to.eql([{ to: 2, spearman: 0, knight: 1, catapult: 0 }]);
  });
});
