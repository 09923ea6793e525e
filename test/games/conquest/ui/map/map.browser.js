import { sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import { stage } from './stage.js';

const SCENARIO = {
  dukes: ['human', 'human'],
  castles: [
    { x: 20, y: 50, door: 'east', owner: 0, name: 'Aubry', troops: { knight: 2, spearman: 3000 } },
    { x: 130, y: 50, owner: 1, level: 2, name: 'Brissac' },
    { x: 80, y: 15, owner: null, name: 'Corbie' },
  ],
};

const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

describe('<dukes-map>', () => {
  let set;
  const button = (id) => set.map.querySelector(`[data-castle="${id}"]`);
  const picture = () => [...set.map.querySelectorAll('canvas')].map((canvas) => canvas.toDataURL());
  const changedLayers = (before) =>
    picture().flatMap((layer, index) => (layer === before[index] ? [] : [index]));
  const middle = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };

  beforeEach(async () => {
    set = stage(SCENARIO, { width: 640, height: 420 });
    await frame();
  });
  afterEach(() => set.host.remove());

  it('names each castle, and offers one stop for the Tab key', async () => {
    set.store.select(1);
    await frame();
    expect(button(1).ariaLabel).to.match(/^Brissac, held by .+, level 2, 0 troops$/);
    expect([0, 1, 2].map((id) => button(id).tabIndex)).to.eql([-1, 0, -1]);
  });

  it('picks the castle near a click, and none on bare ground, under a CSS transform', async () => {
    set.host.style.cssText = 'width: 640px; transform: scale(0.8) rotate(20deg); margin-top: 60px';
    const picks = [];
    set.map.addEventListener('castle-pick', ({ detail }) => picks.push(detail));
    const [x, y] = middle(button(1));
    for (const position of [middle(button(0)), [x - 30, y], middle(set.map)])
      await sendMouse({ type: 'click', position });
    expect(picks).to.eql([0, 1, null]);
  });

  it('leaves the wheel to the page until it has the focus', async () => {
    const wheel = () =>
      button(0).dispatchEvent(new WheelEvent('wheel', { deltaY: -200, bubbles: true, cancelable: true }));
    expect(wheel()).to.equal(true);
    set.map.focusCastle(0);
    expect(wheel()).to.equal(false);
    await frame();
    expect(set.map.hasAttribute('zoomed')).to.equal(true);
  });

  it('pans a focused castle into view', async () => {
    set.map.zoomBy(4);
    set.map.focusCastle(1);
    await frame();
    expect(middle(button(1))[0]).to.be.within(20, 620);
  });

  for (const [who, troops, turns] of [
    ['a few troops', { knight: 2 }, 5],
    ['a crowd', { spearman: 3000 }, 400],
  ]) {
    it(`glides ${who} between turns, on their own layer`, async () => {
      set.host.remove();
      const [home, far] = SCENARIO.castles;
      set = stage({ ...SCENARIO, gridWidth: 1000, castles: [home, { ...far, x: 980 }] });
      set.game.dispatch({ type: 'send', from: 0, to: 1, troops });
      set.step(turns);
      await frame();
      await set.tag.downloaded;
      const before = picture();
      set.store.progress$.next(0.5);
      expect(changedLayers(before)).to.eql([3]);
    });
  }

  it('paints nothing while unseen, and catches up afterwards', async () => {
    const before = picture();
    set.tag.visible$.next(false);
    set.store.select(2);
    await frame();
    expect(changedLayers(before)).to.eql([]);
    set.tag.visible$.next(true);
    await frame();
    expect(changedLayers(before)).to.eql([4]);
  });

  it('takes a new theme colour', async () => {
    const before = picture();
    set.host.style.setProperty('--dukes-player-color', 'hotpink');
    set.tag.restyled$.next();
    await frame();
    expect(changedLayers(before)).to.include.members([0, 4]);
  });

  it('follows its size after being moved in the page', async () => {
    set.host.remove();
    document.body.append(set.host);
    set.map.style.width = '418px';
    await frame();
    expect(set.map.querySelector('canvas').width).to.equal(400 * devicePixelRatio);
  });

  it('has no controls when still', async () => {
    set.host.remove();
    set = stage(SCENARIO, { still: true });
    await frame();
    expect(set.map.querySelectorAll('button, [tabindex]').length).to.equal(0);
  });
});
