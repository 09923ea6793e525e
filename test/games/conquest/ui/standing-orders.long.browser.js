import { expect } from 'chai';
import { violations } from '../../../support/axe.js';
import { page } from '../../../support/index.js';
import { playStandingOrders } from './standing-orders-story.js';

describe('<dukes-standing-orders>', () => {
  it('passes axe on each page, with several castles selected', () =>
    playStandingOrders(async () => expect(await violations(page)).to.eql([])));
});
