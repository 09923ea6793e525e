import { expect } from 'chai';
import { button, mount, page, remount } from '../support/index.js';

const offered = () => page.locator('dukes-title .modes button').allTextContents();

describe('the choice of a game', () => {
  it('keeps the others on offer, and a later visit opens on it', async () => {
    const first = await mount();
    const all = await offered();
    await button('Dukedom').click();
    await page.locator('dukes-estate').waitFor();
    expect(await offered()).to.eql(all);

    const { tag } = await remount(first);
    expect(tag.mode).to.equal('dukedom');
    expect(await offered()).to.eql(all);
    await button('Load').waitFor();
  });

  it('is not offered with `mode` alone', async () => {
    await mount('mode="dukedom"');
    expect(await offered()).to.eql([]);
  });

  it('includes the game on show, if a file has brought one that is not listed', async () => {
    const { tag } = await mount('mode="dukedom"');
    await tag.importGame('{ "mode": "quest" }');
    await button('Menu').click();
    await button(/^Quit/).click();
    await page.locator('dukes-title').waitFor();
    expect(await offered()).to.eql(['Dukedom', 'Quest']);
  });

  it('opens on the first of `modes`', async () => {
    const { tag } = await mount('modes="dukedom, conquest"');
    expect(await offered()).to.eql(['Dukedom', 'Conquest']);
    expect(tag.mode).to.equal('dukedom');
  });
});
