import { expect } from 'chai';
import { page } from '../../../support/index.js';
import { playStandingOrders } from './standing-orders-story.js';

describe('<dukes-standing-orders>', () => {
  it('commands several castles at once, on pages that fit a finger and the smallest screen', () =>
    playStandingOrders(async () => {
      const controls = await page.locator(':is(.dock, dukes-standings) button:visible').elements();
      expect(controls).to.have.length.above(3);
      for (const control of controls) {
        const { width, height, right, bottom } = control.getBoundingClientRect();
        expect(Math.min(width, height)).to.be.at.least(44);
        expect(right).to.be.at.most(innerWidth);
        expect(bottom).to.be.at.most(innerHeight);
      }
    }));
});
