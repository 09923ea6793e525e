import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BehaviorSubject, map } from 'rxjs';
import { createGame } from '../../src/engine.ts';
import { Clock } from '../../src/runtime/clock.ts';
import { GameStore } from '../../src/runtime/game-store.ts';
import { Session } from '../../src/runtime/session.ts';
import { SettingsStore } from '../../src/runtime/settings-store.ts';
import { marbles } from './marbles.js';

const module = { setup: {}, time: { pace: ({ turnDuration }) => turnDuration } };

/** A clock with a real session and settings, on the little of an element that they use. */
function createClock() {
  const attributes = new Map([['turn-duration', '20']]);
  const element = {
    getAttribute: (name) => attributes.get(name) ?? null,
    setAttribute(name, value) {
      attributes.set(name, value);
      settings.resetToAttribute(name);
    },
    querySelector: () => null,
    removeAttribute: (name) => element.setAttribute(name, null),
  };
  const settings = new SettingsStore(element, ['conquest']);
  const faults = [];
  const tag = {
    element,
    settings,
    visible$: new BehaviorSubject(true),
    report: (fault) => faults.push(fault),
  };
  const session = new Session();
  const clock = new Clock(tag, session);
  const newStore = () => new GameStore(createGame('conquest', { seed: 'clock' }), { spectate: false });
  const begin = (store = newStore()) => {
    session.begin({ module, store, signature: '' });
    return store;
  };
  return { clock, tag, session, faults, begin, newStore };
}

const BOOLEANS = { t: true, f: false };

test('time runs only while the tag is neither paused nor hidden', () =>
  marbles(({ animate, cold, expectObservable }) => {
    animate('-');
    const { clock, tag, begin } = createClock();
    cold('-t---f---', BOOLEANS).subscribe((paused) => clock.setPaused(paused));
    cold('---f---t-', BOOLEANS).subscribe((visible) => tag.visible$.next(visible));
    expectObservable(begin().running$).toBe('tf-----t', BOOLEANS);
  }));

test('speed and turn duration act at once', () =>
  marbles(({ animate, cold, expectObservable }) => {
    animate('20ms x 20ms x 20ms x');
    const { clock, tag, begin } = createClock();
    cold('21ms x').subscribe(() => clock.setSpeed(4));
    cold('42ms x').subscribe(() => tag.settings.choose({ turnDuration: 40 }));
    const turns$ = begin().snapshot$.pipe(map(({ turn }) => `${turn}`));
    expectObservable(turns$).toBe('0 19ms 1 20ms 5 20ms 7');
  }));

test('only the game on show runs: one that a replay covers waits, and one that is left stops', () =>
  marbles(({ animate, cold, expectObservable }) => {
    animate('-');
    const { session, begin, newStore } = createClock();
    const [game, replay] = [begin(), newStore()];
    const actions = {
      r: () => session.showReplay(module, replay),
      c: () => session.closeReplay(),
      q: () => session.showTitle(),
    };
    cold('--r--c--q', actions).subscribe((act) => act());
    expectObservable(game.running$).toBe('t-f--t--f', BOOLEANS);
    expectObservable(replay.running$).toBe('f-t--f', BOOLEANS);
  }));

test('asking the advisor to finish ends a pause', () =>
  marbles(({ animate }) => {
    animate('-');
    const { clock, begin } = createClock();
    clock.setPaused(true);
    begin().finish();
    assert.equal(clock.paused, false);
  }));

test('rules that throw are reported once, and the next game still runs', () => {
  const { faults, begin, newStore } = createClock();
  const [broken, next] = [newStore(), newStore()];
  broken.game.step = () => {
    throw new Error('broken');
  };
  marbles(({ animate, cold }) => {
    animate('20ms x 20ms x 30ms x');
    begin(broken);
    cold('50ms x').subscribe(() => begin(next));
  });
  assert.deepEqual(faults.map(String), ['Error: broken']);
  assert.equal(next.game.turn, 1);
});
