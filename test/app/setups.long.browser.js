import { expect } from 'chai';
import {
  button,
  devtools,
  fakeTime,
  mount,
  mountHtml,
  onCleanup,
  page,
  stub,
  until,
} from '../support/index.js';

const layoutOf = (tag) => until(() => tag.snapshot?.castles.map(({ x, y, name }) => [x, y, name]));
const goTo = (url) => history.replaceState(null, '', url);

describe('the daily game', () => {
  it('ignores the rules picked on the title screen, which other games follow', async () => {
    const { tag } = await mount();
    async function rulesInPlay() {
      await until(() => tag.snapshot);
      return JSON.parse(tag.exportGame()).state.rules;
    }
    await button('Siege').click();
    await button('Play').click();
    expect(await rulesInPlay()).to.equal('siege');
    await button('Menu').click();
    await button('Quit').click();
    await button('Daily game').click();
    expect(await rulesInPlay()).to.equal('original');
  });

  it('is the same on a UTC date, whatever the settings and the time zone', async () => {
    fakeTime().setSystemTime(new Date('2030-05-06T22:00:00Z'));
    onCleanup(() => devtools('Emulation.setTimezoneOverride', { timezoneId: '' }));
    async function playIn(timezoneId, attributes) {
      await devtools('Emulation.setTimezoneOverride', { timezoneId });
      const { tag, heard, container } = await mount(`storage-key="none" ${attributes}`);
      await button('Daily game').click();
      const game = { layout: await layoutOf(tag), seed: heard('start')[0].seed };
      container.remove();
      return game;
    }
    const east = await playIn('Pacific/Auckland', 'npcs="1" seed="x" preset="skirmish"');
    const west = await playIn('America/Lima', '');
    expect(east).to.eql({ layout: west.layout, seed: 'daily-2030-05-06' });
  });
});

describe('a shared link', () => {
  const TWO_TAGS = `<dukes-of-the-realm id="tag"></dukes-of-the-realm>
    <dukes-of-the-realm id="other"></dukes-of-the-realm>`;
  const QUERY = '?dukes=tag&dukes-npcs=99&dukes-neutrals=2&dukes-src=x.json&dukes-base-url=x';
  const settingsOf = ({ npcs, neutrals, src, baseUrl }) => ({ npcs, neutrals, src, baseUrl });

  it('gives the same map on the same tag only, and is shown if the clipboard refuses', async () => {
    stub(navigator.clipboard, 'writeText', () => Promise.reject(new Error('Denied')));
    goTo('?page=a%20b#part');
    const address = location.href;
    const sender = await mountHtml(TWO_TAGS);
    sender.tag.npcs = 5;
    await sender.tag.newGame();
    sender.tag.npcs = 2;
    const layout = await layoutOf(sender.tag);
    await button('Menu').click();
    await button('Share this setup').click();
    const link = await page.getByLabel('Copy this link').inputValue();
    expect(link).to.match(/\?page=a%20b&dukes=tag&.*#part$/);
    expect(location.href).to.equal(address);
    sender.container.remove();

    goTo(link);
    const [tag, other] = (await mountHtml(TWO_TAGS)).tags;
    await button('Play').first().click();
    expect(await layoutOf(tag)).to.eql(layout);
    expect(other.npcs).to.equal(3);
    expect(location.href).to.equal(link);
  });

  it('sets nothing but the setup, and its bad values are reported', async () => {
    goTo(QUERY);
    const { tag, heard } = await mount();
    expect(settingsOf(tag)).to.eql({ npcs: 3, neutrals: 2, src: null, baseUrl: null });
    expect(heard('error')[0].message).to.match(/npcs="99".*1 to 15/);
  });

  it('is ignored by a locked tag', async () => {
    goTo(QUERY);
    const { tag } = await mount('locked');
    expect(settingsOf(tag)).to.eql({ npcs: 3, neutrals: 12, src: null, baseUrl: null });
    expect(await page.locator('dukes-title .choice').count()).to.equal(0);
  });
});
