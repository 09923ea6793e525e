import { expect } from 'chai';
import { fakeTime, frames, mount, page, passTime, press, until } from '../../../../support/index.js';
import { begin, castle, landPainted, map, mapPainted, middleOf } from '../support.js';

const SCENARIO = {
  gridWidth: 160,
  gridHeight: 100,
  dukes: ['human', 'human'],
  castles: [
    { x: 20, y: 50, door: 'east', owner: 0, name: 'Aubry', troops: { knight: 2, spearman: 3000 } },
    { x: 130, y: 50, owner: 1, level: 2, name: 'Brissac' },
    { x: 80, y: 15, owner: null, name: 'Corbie' },
  ],
};
const LAYERS = ['ground', 'troops', 'castles'];

/** Returns a function that names the layers whose pixels have changed since. */
async function watchLayers() {
  await landPainted();
  const canvases = await map.locator('canvas').elements();
  const before = canvases.map((canvas) => canvas.toDataURL());
  return () => LAYERS.filter((_, index) => canvases[index].toDataURL() !== before[index]);
}

describe('<dukes-map>', () => {
  it('names each castle, and offers one stop for the Tab key', async () => {
    const tag = await begin(SCENARIO);
    tag.selectedCastle = 1;
    const buttons = await map.locator('[data-castle]').elements();
    expect(buttons[1].ariaLabel).to.match(/^Brissac, held by .+, level 2, 0 troops$/);
    expect(buttons.map(({ tabIndex }) => tabIndex)).to.eql([-1, 0, -1]);
  });

  it('picks the castle near a click, and none on bare ground, under a CSS transform', async () => {
    const tag = await begin(SCENARIO);
    tag.style.transform = 'scale(0.8) rotate(20deg)';
    const rival = await middleOf(castle('Brissac'));
    const picks = [];
    for (const { x, y } of [
      { ...rival, x: rival.x - 30 },
      await middleOf(castle('Aubry')),
      await middleOf(map),
    ]) {
      await page.mouse.click(x, y);
      picks.push(tag.selectedCastle);
    }
    expect(picks).to.eql([1, 0, null]);
  });

  it('leaves the wheel to the page until it has the focus', async () => {
    await begin(SCENARIO);
    const home = await castle('Aubry').element();
    const pageMayScroll = () =>
      home.dispatchEvent(new WheelEvent('wheel', { deltaY: -200, bubbles: true, cancelable: true }));
    expect(pageMayScroll()).to.equal(true);
    home.focus();
    expect(pageMayScroll()).to.equal(false);
    await page.locator('dukes-map[zoomed]').waitFor();
  });

  it('draws the arrow of a rally that a script gave, before any plan was opened', async () => {
    const [home, rival] = SCENARIO.castles;
    const tag = await begin({ ...SCENARIO, castles: [home, rival, { x: 120, y: 20, owner: 0 }] });
    const canvas = await map.locator('canvas').last().element();
    const middleIsPainted = () =>
      canvas
        .getContext('2d')
        .getImageData(canvas.width * 0.45, 0, 1, canvas.height)
        .data.some(Boolean);
    await mapPainted();
    expect(middleIsPainted()).to.equal(false);
    await tag.dispatch({ type: 'standing', castle: 0, rally: 2 });
    await until(middleIsPainted);
  });

  it('pans a focused castle into view', async () => {
    await begin(SCENARIO);
    await castle('Aubry').click();
    await press('+', '+', '+', '+');
    const { x, width } = await map.boundingBox();
    expect((await middleOf(castle('Brissac'))).x).to.be.above(x + width);
    await castle('Brissac').focus();
    expect((await middleOf(castle('Brissac'))).x).to.be.within(x + 20, x + width - 20);
  });

  for (const { who, troops, turns } of [
    { who: 'a few troops', troops: { knight: 2 }, turns: 5 },
    { who: 'a crowd', troops: { spearman: 3000 }, turns: 400 },
  ]) {
    it(`glides ${who} between turns, on their own layer`, async () => {
      fakeTime();
      const [home, far] = SCENARIO.castles;
      const tag = await begin({ ...SCENARIO, gridWidth: 1000, castles: [home, { ...far, x: 980 }] });
      await tag.dispatch({ type: 'send', from: 0, to: 1, troops });
      tag.step(turns);
      tag.turnDuration = 400;
      tag.resume();
      await frames();
      const changedLayers = await watchLayers();
      await passTime(200);
      expect(tag.snapshot.turn).to.equal(turns);
      expect(changedLayers()).to.eql(['troops']);
    });
  }

  it('paints nothing while it is out of view, and catches up afterwards', async () => {
    fakeTime();
    const tag = await begin(SCENARIO);
    const changedLayers = await watchLayers();
    tag.resume();
    tag.style.translate = '0 2000px';
    await until(() => !tag.running);
    tag.selectedCastle = 2;
    await frames();
    expect(changedLayers()).to.eql([]);
    tag.style.translate = '';
    await until(() => tag.running);
    await frames();
    expect(changedLayers()).to.eql(['castles']);
  });

  it('takes a new theme colour', async () => {
    const tag = await begin(SCENARIO);
    const changedLayers = await watchLayers();
    tag.style.setProperty('--dukes-player-color', 'hotpink');
    await until(() => frames().then(() => changedLayers().length));
    await landPainted();
    expect(changedLayers()).to.include.members(['ground', 'castles']);
  });

  it('follows its size, and obeys the keys, after being moved in the page', async () => {
    const tag = await begin(SCENARIO);
    tag.parentElement.prepend(tag);
    tag.style.width = '418px';
    const [canvas] = await map.locator('canvas').elements();
    await until(() => canvas.width === 400 * devicePixelRatio);
    await mapPainted();
    await castle('Aubry').click();
    await press('+');
    await page.locator('dukes-map[zoomed]').waitFor();
  });

  it('shows a battle over its castle', async () => {
    const tag = await begin(SCENARIO);
    await tag.dispatch({ type: 'send', from: 0, to: 2, troops: { knight: 2 } });
    tag.step(tag.snapshot.armies[0].nextArrival);
    const effects = await map.locator('.effects').element();
    await until(() => effects.querySelector('.halo'));
    const halo = effects.querySelector('.halo');
    expect(halo.getAnimations()).to.have.length(1);
    const { x, width } = halo.getBoundingClientRect();
    expect(x + width / 2).to.be.closeTo((await middleOf(castle('Corbie'))).x, 1);
  });

  it('has no controls behind the title screen', async () => {
    await mount();
    await map.locator('canvas').first().waitFor();
    expect(await map.locator('button, [tabindex]').count()).to.equal(0);
  });
});
