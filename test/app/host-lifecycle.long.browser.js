import { expect } from 'chai';
import { button, fakeTime, frames, mountHtml, page, passTime, press, stub, until } from '../support/index.js';
import { animationsOf } from '../support/shadow.js';
import { castle, TALL } from './support.js';

const HOUR = 3_600_000;

/** Counts each timer, frame and canvas painting that the page asks for from now on. */
function spyOnWork() {
  const work = { count: 0 };
  function spy(owner, name) {
    const real = owner[name];
    stub(owner, name, function (...given) {
      work.count++;
      return real.apply(this, given);
    });
  }
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame', 'requestIdleCallback'])
    spy(window, name);
  for (const name of ['clearRect', 'putImageData', 'drawImage'])
    spy(CanvasRenderingContext2D.prototype, name);
  return work;
}

describe('a tag in a single-page app', () => {
  let clock, work, tag, box, heard;

  beforeEach(async () => {
    clock = fakeTime();
    work = spyOnWork();
    ({ tag, heard } = await mountHtml(`
      <div><dukes-of-the-realm id="tag" preset="skirmish" seed="a"></dukes-of-the-realm></div>
      <iframe width="700" height="520" srcdoc="<body>"></iframe>${TALL}`));
    box = tag.parentElement;
  });

  async function playATurn() {
    const { turn } = await until(() => tag.snapshot);
    await until(() => passTime(100).then(() => tag.running && tag.snapshot.turn > turn));
  }

  async function startPlaying() {
    await button('Play').click();
    await playATurn();
  }

  /** Once its passing effects have ended, the tag must do nothing for ten frames and a further minute. */
  async function expectIdle() {
    await frames(4);
    const isEndless = ({ effect }) => effect.getComputedTiming().endTime === Infinity;
    expect(animationsOf(tag).filter(isEndless)).to.eql([]);
    for (const animation of animationsOf(tag)) animation.finish();
    await frames(4);
    await passTime(200);
    const state = () => ({
      work: work.count,
      turn: tag.snapshot?.turn,
      animations: animationsOf(tag).length,
    });
    const before = state();
    await frames(10);
    clock.tick(60_000);
    expect(state()).to.eql({ ...before, animations: 0 });
  }

  it('runs no timer and draws no frame on the title screen or while paused', async () => {
    await expectIdle();
    await startPlaying();
    tag.pause();
    await tag.save();
    await expectIdle();
  });

  for (const [how, setAway] of Object.entries({
    'scrolled away': (away) => scrollTo(0, away ? 2000 : 0),
    'in a hidden tab'(away) {
      stub(document, 'hidden', away);
      stub(document, 'visibilityState', away ? 'hidden' : 'visible');
      document.dispatchEvent(new Event('visibilitychange'));
    },
    'under `display: none`': (away) => (box.hidden = away),
    'under `visibility: hidden`': (away) => (box.style.visibility = away ? 'hidden' : ''),
    removed: (away) => (away ? tag.remove() : box.append(tag)),
  })) {
    it(`rests when ${how}, without counting as paused, and comes back with no burst`, async () => {
      await startPlaying();
      setAway(true);
      await until(() => frames(1).then(() => !tag.running));
      await tag.save();
      await expectIdle();
      expect(tag.paused).to.equal(false);

      const { turn } = tag.snapshot;
      clock.tick(HOUR);
      setAway(false);
      await until(() => tag.running);
      while (tag.snapshot.turn === turn) await passTime(16);
      expect(tag.snapshot.turn - turn).to.be.at.most(2);
      await castle(0).waitFor();
    });
  }

  it('keeps its game, looks and controls when moved, even into a frame and back', async () => {
    await startPlaying();
    const inPage = { parent: box.parentElement, scope: page };
    const inFrame = {
      parent: document.querySelector('iframe').contentDocument.body,
      scope: page.frameLocator('iframe'),
    };
    for (const { parent, scope } of [inPage, inFrame, inPage]) {
      parent.prepend(tag);
      tag.selectedCastle = null;
      tag.scrollIntoView();
      await playATurn();
      await castle(0, scope).click();
      expect(tag.selectedCastle).to.equal(0);
      await scope.getByRole('button', { name: 'Menu', exact: true }).click();
      expect((await scope.getByRole('dialog').element()).offsetWidth).to.equal(300);
      await press('Escape');
      await frames(4);
      await passTime(200);
      const canvas = await scope.locator('dukes-map canvas').first().element();
      expect(canvas.width).to.equal(canvas.clientWidth);
    }
    expect([heard('start').length, heard('ready').length]).to.eql([1, 1]);
  });

  it('gives a clone the same attributes and a game of its own', async () => {
    await startPlaying();
    tag.pause();
    const clone = Object.assign(tag.cloneNode(true), { id: 'clone', autostart: true });
    box.append(clone);
    await clone.ready;
    expect([clone.seed, clone.snapshot.turn]).to.eql(['a', 0]);
    expect(tag.snapshot.turn).to.be.above(0);
  });
});

describe('a removed tag', () => {
  async function addAndRemove({ removedAtOnce }) {
    const tag = Object.assign(document.createElement('dukes-of-the-realm'), { autostart: true });
    tag.id = `removed-${removedAtOnce}`;
    document.body.prepend(tag);
    if (removedAtOnce) tag.remove();
    await tag.ready;
    tag.step(5);
    await frames(1);
    await tag.save();
    tag.remove();
    return new WeakRef(tag);
  }

  it('is collected, whether it had played or had only just been inserted', async () => {
    const removed = [
      await addAndRemove({ removedAtOnce: true }),
      await addAndRemove({ removedAtOnce: false }),
    ];
    await until(async () => {
      await frames(4);
      await page.requestGC();
      return removed.every((reference) => !reference.deref());
    }, 'both tags to be collected');
  });
});
