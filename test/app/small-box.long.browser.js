import { expect } from 'chai';
import { violations } from '../support/axe.js';
import { focusReaches } from '../support/focus.js';
import {
  button,
  doublePress,
  frames,
  mountHtml,
  page,
  press,
  setViewport,
  stub,
  until,
} from '../support/index.js';

const sidebar = (attributes = '', size = 'width: 300px; height: 250px') =>
  mountHtml(`<main><h1>Blog</h1><div style="overflow: hidden; transform: scale(1)">
    <dukes-of-the-realm ${attributes} style="${size}"></dukes-of-the-realm></div><p>More text</p></main>`);

const shellBox = () => page.locator('dukes-shell').boundingBox();
const visibleButtons = async () =>
  (await page.locator('button:visible').elements()).map((each) => each.textContent.trim());

describe('a tag that is too small to play in', () => {
  for (const [width, height] of [
    [300, 250],
    [728, 90],
    [160, 600],
    [320, 50],
  ]) {
    it(`shows a picture and Play at ${width}×${height}`, async () => {
      const { tag } = await sidebar('', `width: ${width}px; height: ${height}px`);
      await page.locator('dukes-poster button').waitFor();
      await page.locator('canvas').first().waitFor();
      expect(await visibleButtons()).to.eql(['Play']);
      const [play, box] = [
        (await button('Play').element()).getBoundingClientRect(),
        tag.getBoundingClientRect(),
      ];
      expect(play.left >= box.left && play.right <= box.right).to.equal(true);
      expect(play.top >= box.top && play.bottom <= box.bottom).to.equal(true);
      expect(await violations(page)).to.eql([]);
    });
  }

  it('opens full size at one press, moves nothing, and keeps the game when it is closed', async () => {
    const { tag, heard } = await sidebar('hide="guide"', 'width: 250px');
    const below = await page.getByText('More text').boundingBox();
    await doublePress(page.locator('dukes-poster button'));
    await until(() => tag.running);
    expect(await shellBox()).to.eql({ x: 0, y: 44, width: 1280, height: 756 });
    expect(await page.getByText('More text').boundingBox()).to.eql(below);
    await focusReaches(page, '[data-castle]');
    tag.step(30);
    await press('1');
    await button('Close').click();

    await focusReaches(page, 'dukes-poster button');
    expect(tag.running).to.equal(false);
    const left = tag.snapshot;
    await press('1', 'Escape');
    await frames(20);
    expect(tag.snapshot).to.eql(left);

    await press('Enter');
    await until(() => tag.snapshot.turn > left.turn);
    await press('Escape');
    await page.locator('dukes-poster button').waitFor();
    expect(heard('start')).to.have.length(1);
  });

  for (const mode of ['conquest', 'dukedom', 'quest', 'defense']) {
    it(`holds an autostarted ${mode} behind its picture`, async () => {
      const { tag, heard } = await sidebar(`mode="${mode}" autostart`);
      await page.locator('dukes-poster button').waitFor();
      await page.locator('.stage > *').waitFor();
      expect(tag.running).to.equal(false);
      await button('Play').click();
      await button('Menu').click();
      await button('Resume').click();
      await button('Close').click();
      await page.locator('dukes-poster button').waitFor();
      expect(heard('start')).to.have.length(1);
      expect(heard('error')).to.eql([]);
    });
  }

  it('goes on with the game of an earlier visit', async () => {
    const first = await sidebar('id="side" hide="guide"');
    await first.tag.play();
    first.tag.step(30);
    await button('Close').click();
    const { seed, turn } = first.tag.snapshot;
    first.container.remove();
    const { tag } = await sidebar('id="side"');
    await button('Play').click();
    await until(() => tag.snapshot);
    expect(tag.snapshot.seed).to.equal(seed);
    expect(tag.snapshot.turn).to.be.at.least(turn);
  });

  it('is played in place once it grows', async () => {
    const { tag } = await sidebar('autostart');
    await page.locator('dukes-poster button').waitFor();
    tag.style.cssText = 'width: 320px; height: 480px';
    await button('Menu').waitFor();
    await until(() => tag.running);
  });

  it('asks for the screen in a window that is no larger, and uses the window if that is refused', async () => {
    await setViewport({ width: 320, height: 300 });
    const { tag } = await sidebar();
    let asked = 0;
    stub(tag, 'requestFullscreen', async () => Promise.reject(new TypeError(`Refused ${++asked}`)));
    await page.locator('dukes-poster button').click();
    await button('Close').waitFor();
    expect(asked).to.equal(1);
  });

  it('leaves no modal dialog behind when the page moves it', async () => {
    const { tag, container } = await sidebar();
    await tag.play();
    container.append(tag);
    await page.locator('dukes-poster button').click();
    await button('Close').click();
    await page.locator('dialog').waitFor({ state: 'detached' });
  });
});
