import { emulateMedia } from '@web/test-runner-commands';
import { expect } from 'chai';
import { BehaviorSubject, Subject } from 'rxjs';
import { startGame } from '../../../../src/engine/play.ts';
import { questRules } from '../../../../src/games/quest/rules/index.ts';
import { Battle } from '../../../../src/games/quest/ui/art/battle.ts';
import Chronicle from '../../../../src/games/quest/ui/summary.ts';
import { Language } from '../../../../src/runtime/language.ts';
import { define } from '../../../../src/ui/define.ts';
import { frame, mountShell } from '../../mount.js';

define({ 'dukes-battle': Battle, 'dukes-quest-chronicle': Chronicle });

describe('the pictures of a quest', () => {
  let game, host, element, snapshot$;
  const animations = () => element.getAnimations({ subtree: true });
  const strike = () => game.dispatch({ type: 'act', action: 'light' });
  const playUntil = (done) => {
    while (!game.over && !done(game.snapshot())) game.dispatch(game.suggest());
  };

  async function show() {
    snapshot$.next(game.snapshot());
    await element.updateComplete;
  }

  async function mount(name, locale = 'en') {
    const language = new Language((load) => load());
    await language.use(locale);
    await language.load(['quest']);
    const tag = { t: (key, facts) => language.find(key, facts), number: String, restyled$: new Subject() };
    snapshot$ = new BehaviorSubject(game.snapshot());
    const shell = mountShell(host, { snapshot$ }, tag);
    shell.style.cssText = 'display: block; width: 280px; height: 640px; container-type: size';
    element = shell.appendChild(document.createElement(name));
    await frame();
    await frame();
  }

  beforeEach(() => {
    game = startGame(questRules, { seed: 'keys', difficulty: 'normal', hero: 'knight' });
    game.dispatch({ type: 'fight' });
    host = document.body.appendChild(document.createElement('div'));
  });
  afterEach(async () => {
    host.remove();
    await emulateMedia({ reducedMotion: 'no-preference' });
  });

  it('says who faces whom, and where', async () => {
    await mount('dukes-battle');
    const { enemy, location } = game.snapshot();
    const label = element.querySelector('[role=img]').getAttribute('aria-label');
    expect(label).to.match(new RegExp(`^The Knight faces a ${enemy.kind} .* ${location}\\.$`, 'i'));
  });

  it('does not act out a round played before it went up', async () => {
    strike();
    await mount('dukes-battle');
    expect(animations()).to.be.empty;
  });

  it('shows the damage of a round in finite animations, which the next round cuts short', async () => {
    await mount('dukes-battle');
    strike();
    await show();
    const first = animations();
    expect(first).not.to.be.empty;
    expect(element.textContent).to.include(`−${game.snapshot().lastRound.blows[0].amount}`);
    for (const { effect } of first) expect(effect.getComputedTiming().endTime).to.be.below(3000);
    strike();
    await show();
    expect(animations().filter((animation) => first.includes(animation))).to.be.empty;
  });

  it('keeps the scenery while a beaten monster falls, and shows the key that it drops', async () => {
    playUntil(({ keys }) => keys.length);
    const turns = game.turn;
    game = startGame(questRules, { seed: 'keys', difficulty: 'normal', hero: 'knight' });
    playUntil(({ turn }) => turn === turns - 1);
    await mount('dukes-battle');
    const scenery = element.querySelector('svg').innerHTML;
    game.dispatch(game.suggest());
    await show();
    expect(element.querySelector('svg').innerHTML).to.equal(scenery);
    expect(animations().map(({ animationName }) => animationName)).to.include.members([
      'quest-perish',
      'quest-prize',
    ]);
  });

  it('keeps still under reduced motion', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    await mount('dukes-battle');
    strike();
    await show();
    expect(animations()).to.be.empty;
  });

  it('charts the fights and keys of a whole quest within 280 pixels, even in German', async () => {
    playUntil(() => false);
    await mount('dukes-quest-chronicle', 'de');
    const { record, keys } = game.snapshot();
    expect(element.querySelectorAll('.fights i')).to.have.length(Math.min(record.length, 30));
    expect(element.querySelectorAll('li .key')).to.have.length(keys.length);
    expect(element.scrollHeight).to.be.at.most(280);
    expect(element.scrollWidth).to.be.at.most(280);
  });
});
