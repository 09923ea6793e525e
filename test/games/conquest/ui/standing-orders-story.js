import { expect } from 'chai';
import { button, press } from '../../../support/index.js';
import { SMALLEST } from '../../../support/sizes.js';
import { begin, castle, dockButton, FOUR_CASTLES, ofOwnCastles, panel, refusal } from './support.js';

/** Gives two castles standing orders by touch, and takes them back by keys. `check` is called on each page. */
export async function playStandingOrders(check) {
  const tag = await begin(FOUR_CASTLES, { size: SMALLEST, touch: true });
  await button('Select several castles').tap();
  await castle('Dormans').tap();
  await panel.getByRole('heading', { name: '2 castles' }).waitFor();
  await check();

  await dockButton('Standing orders').tap();
  await dockButton('Keep training: Knight').tap();
  await dockButton('Standing orders').tap();
  await check();

  await dockButton(/^Rally castle/).tap();
  await castle('Brissac').tap();
  await refusal.getByText('another castle of your own').waitFor();
  await check();

  await castle('Aubelle').tap();
  await panel.waitFor();
  expect(ofOwnCastles(tag, 'train')).to.eql(['knight', 'knight']);
  expect(ofOwnCastles(tag, 'rally')).to.eql([null, 0]);

  await press('t', '0', 'r', '0');
  expect(ofOwnCastles(tag, 'train')).to.eql([null, null]);
  expect(ofOwnCastles(tag, 'rally')).to.eql([null, null]);
  await press('s', 'ArrowRight');
  await check();
}
