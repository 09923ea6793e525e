import { expect } from 'chai';
import { button, fakeTime, mount, page, passTime } from '../support/index.js';
import { PHONE } from '../support/sizes.js';

const device = () => ({ hovers: matchMedia('(hover: hover)').matches, width: innerWidth });

// The second test checks that the first has left nothing behind.
describe('the harness of element tests', () => {
  const realTimeout = setTimeout;

  it('gives a test a phone, fake time and storage', async () => {
    fakeTime();
    const { tag } = await mount('autostart turn-duration="200" storage-key="same"', {
      size: PHONE,
      touch: true,
    });
    expect(device()).to.eql({ hovers: false, width: PHONE.width });
    await passTime(500);
    expect(tag.snapshot.turn).to.equal(2);
    await button('Pause').tap();
    await button('Resume').waitFor();
    await tag.save('mine');
  });

  it('gives the next a desktop, real time, an empty page and empty storage', async () => {
    expect(device()).to.eql({ hovers: true, width: 1280 });
    expect(setTimeout).to.equal(realTimeout);
    expect(await page.locator('dukes-of-the-realm').count()).to.equal(0);
    const { tag } = await mount('storage-key="same"');
    expect(await tag.load('mine').catch((error) => error.code)).to.equal('no-save');
  });
});
