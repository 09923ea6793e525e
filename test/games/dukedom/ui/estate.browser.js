import { emulateMedia } from '@web/test-runner-commands';
import { expect } from 'chai';
import { BehaviorSubject, Subject } from 'rxjs';
import { startGame } from '../../../../src/engine/play.ts';
import { dukedomRules } from '../../../../src/games/dukedom/rules/index.ts';
import { highlights } from '../../../../src/games/dukedom/ui/story.ts';
import Chronicle from '../../../../src/games/dukedom/ui/summary.ts';
import { ReignCharts } from '../../../../src/games/dukedom/ui/charts.ts';
import { Estate } from '../../../../src/games/dukedom/ui/estate/estate.ts';
import { Language } from '../../../../src/runtime/language.ts';
import { define } from '../../../../src/ui/define.ts';
import { frame, mountShell } from '../../mount.js';

define({ 'dukes-estate': Estate, 'dukes-reign-charts': ReignCharts, 'dukes-chronicle': Chronicle });

describe('the pictures of a dukedom', () => {
  let game, host, element, snapshot$;
  const count = (selector) => element.querySelectorAll(selector).length;
  const animations = () => element.getAnimations({ subtree: true });

  async function show(changes) {
    snapshot$.next({ ...game.snapshot(), ...changes });
    await frame();
    await frame();
  }

  async function stage(name, locale = 'en') {
    const language = new Language((load) => load());
    await language.use(locale);
    await language.load(['dukedom', 'dukedom-events']);
    const tag = {
      t: (key, facts) => language.find(key, facts),
      number: String,
      restyled$: new Subject(),
      language,
      attempt: (task) => task(),
    };
    const shell = mountShell(host, { game, snapshot$ }, tag);
    shell.style.cssText = 'display: block; width: 280px; height: 480px; container-type: size';
    element = shell.appendChild(document.createElement(name));
    await show();
  }

  beforeEach(() => {
    game = startGame(dukedomRules, { seed: 'hours', difficulty: 'normal' });
    snapshot$ = new BehaviorSubject(game.snapshot());
    host = document.body.appendChild(document.createElement('div'));
  });
  afterEach(async () => {
    host.remove();
    await emulateMedia({ reducedMotion: 'no-preference' });
  });

  it('clears more fields for more land, and says how much there is', async () => {
    await stage('dukes-estate');
    const before = count('.sown');
    await show({ land: 900 });
    expect(count('.sown')).to.be.above(before);
    expect(element.querySelector('[role="img"]').ariaLabel).to.match(/^Your estate: 900 acres [^.]+\.$/);
  });

  it('shows graves and fewer cottages after a famine', async () => {
    await stage('dukes-estate');
    const roofs = count('.tile, .thatch');
    expect(count('.rise .stone')).to.equal(0);
    expect(game.dispatch({ type: 'plan', food: 600, plant: 100 }).ok).to.equal(true);
    await show();
    expect(count('.rise .stone')).to.be.above(0);
    expect(count('.tile, .thatch')).to.be.below(roofs);
  });

  it('moves once for each new year, and never under reduced motion', async () => {
    await stage('dukes-estate');
    // Finishing an endless animation would throw.
    for (const animation of animations()) animation.finish();
    await show();
    expect(animations()).to.eql([]);
    game.dispatch(game.suggest());
    snapshot$.next(game.snapshot());
    await element.updateComplete;
    expect(animations()).not.to.eql([]);
    await emulateMedia({ reducedMotion: 'reduce' });
    expect(animations()).to.eql([]);
  });

  it('tells the greatest moment of the weightiest kinds, in order', () => {
    const codes = ['growth', 'famine', 'raided', 'famine', 'conquest'];
    const moments = codes.map((code, year) => ({ code, year, count: year, rival: 0 }));
    expect(highlights(moments).map(({ year }) => year)).to.eql([2, 3, 4]);
  });

  for (const locale of ['en', 'fr', 'de', 'es']) {
    it(`fits a whole reign's story and four plots on a phone, in ${locale}`, async () => {
      while (!game.over) game.dispatch(game.suggest());
      await stage('dukes-chronicle', locale);
      expect(element.querySelector('p').textContent).to.include(game.snapshot().name).and.not.include('{');
      expect(count('dd')).to.equal(1 + 3 + highlights(game.snapshot().moments).length);
      expect(element.textContent).not.to.include('{');
      expect(count('polyline')).to.equal(5);
      expect(element.scrollHeight).to.be.at.most(300);
      expect(element.querySelector('svg').clientHeight).to.be.above(30);
    });
  }
});
