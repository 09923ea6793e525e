import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BehaviorSubject, map, of } from 'rxjs';
import { createGame, exportReplay, restoreGame } from '../../src/engine.ts';
import { GameStore } from '../../src/runtime/game-store.ts';
import { marbles } from './marbles.js';

const setup = { seed: 'store', dukes: ['human', 'classic'] };
const newStore = (options) => new GameStore(createGame('conquest', setup), { spectate: false, ...options });
const turnsOf = (store) => store.snapshot$.pipe(map(({ turn }) => `${turn}`));
const BOOLEANS = { t: true, f: false };

test('there is one snapshot for each frame in which turns were played', () =>
  marbles(({ animate, cold, expectObservable }) => {
    const store = newStore();
    animate('-x-x---x');
    expectObservable(turnsOf(store)).toBe('0--1---3');
    const run = store.run(of(2)).subscribe();
    cold('--------x').subscribe(() => run.unsubscribe());
  }));

test('a frame plays no more turns once it has had its time', (t) => {
  const store = newStore();
  t.mock.method(performance, 'now', () => 40 * store.game.turn);
  marbles(({ animate }) => {
    animate('100ms x');
    store.run(of(1)).subscribe();
  });
  assert.equal(store.game.turn, 3);
});

test('an advisor too slow for a frame gives its orders over several, and plays the same game', (t) => {
  const [slow, quick] = [0, 1].map(() => new GameStore(createGame('defense', { seed: 'store' })));
  let now = 0;
  t.mock.method(performance, 'now', () => now);
  slow.game.listen(() => (now += 1000));
  const turns = [];
  slow.snapshot$.subscribe(({ turn }) => turns.push(turn));
  marbles(({ animate }) => {
    animate('1ms x '.repeat(30));
    slow.run(of(1)).subscribe();
  });
  assert.deepEqual(turns.slice(0, 3), [0, 0, 0]);
  while (quick.game.turn < slow.game.turn) quick.step(1);
  assert.ok(slow.game.turn > 0);
  assert.equal(slow.game.serialize(), quick.game.serialize());
});

test('the same game is played at any pace', (t) => {
  t.mock.method(performance, 'now', () => 0);
  for (const pace of [0.5, 4]) {
    const store = newStore();
    marbles(({ animate }) => {
      animate('15ms x '.repeat(25));
      store.run(of(pace)).subscribe();
    });
    assert.equal(store.game.turn, Math.floor(399 / pace));
    const stepped = createGame('conquest', setup);
    stepped.step(store.game.turn);
    assert.equal(store.game.serialize(), stepped.serialize());
  }
});

test('time stands still until every hold is released, and releasing one twice counts once', () =>
  marbles(({ animate, cold, expectObservable }) => {
    const store = newStore();
    const release = {};
    const actions = {
      a: () => (release.a = store.hold()),
      b: () => (release.b = store.hold()),
      A: () => release.a(),
      B: () => release.b(),
    };
    animate('-');
    store.run(of(10)).subscribe();
    cold('-a-b-A-A-B', actions).subscribe((act) => act());
    expectObservable(store.running$).toBe('tf-------t', BOOLEANS);
  }));

test('a store is running only while it is subscribed to with a pace', () =>
  marbles(({ animate, hot, expectObservable }) => {
    const store = newStore();
    animate('-');
    expectObservable(store.run(hot('--p-0-p', { p: 10, 0: 0 })), '^-------!').toBe('-');
    expectObservable(store.running$).toBe('f-t-f-t-f', BOOLEANS);
  }));

test('a listener that pauses stops the game on that very turn, in the middle of a frame', (t) => {
  t.mock.method(performance, 'now', () => 0);
  const store = newStore();
  const pace$ = new BehaviorSubject(0.1);
  store.liveEvents$.subscribe(({ turn }) => turn === 7 && pace$.next(0));
  marbles(({ animate }) => {
    animate('16ms x 16ms x');
    store.run(pace$).subscribe();
  });
  assert.equal(store.snapshot$.value.turn, 7);
});

test('a game without a clock waits for its player, but runs for a spectator', () => {
  for (const spectate of [false, true]) {
    const store = new GameStore(createGame('dukedom', { seed: 'store' }), { realTime: false, spectate });
    marbles(({ animate }) => {
      animate('100ms x');
      store.run(of(10)).subscribe();
    });
    assert.equal(store.game.turn > 0, spectate);
  }
});

test('the advisor plays the human’s seat for a spectator', () => {
  const store = newStore({ spectate: true });
  store.step(100);
  assert.ok(JSON.parse(store.game.serialize()).replay.commands.some(([, { seat }]) => seat === 0));
});

test('an event comes after the snapshot that shows it, and a refusal brings neither', async () => {
  const castles = [
    { x: 10, y: 50, owner: 0, troops: { knight: 3 } },
    { x: 50, y: 50, owner: 1 },
  ];
  const store = new GameStore(createGame('conquest', { ...setup, castles }), { spectate: false });
  const log = [];
  store.snapshot$.subscribe(({ armies }) => log.push(`${armies.length} armies`));
  store.events$.subscribe(({ type }) => log.push(type));
  store.refusals$.subscribe((reason) => log.push(reason));
  await store.dispatch({ type: 'send', from: 0, to: 1, troops: { knight: 9 } });
  await store.dispatch({ type: 'send', from: 0, to: 1, troops: { knight: 1 } });
  assert.deepEqual(log, ['0 armies', 'not-enough-troops', '1 armies', 'send']);
});

test('a replay stops at its end, and runs again from any earlier position', () =>
  marbles(({ animate, cold, expectObservable }) => {
    const game = createGame('conquest', setup);
    game.step(2);
    const store = new GameStore(restoreGame(exportReplay(game)));
    animate('-xx-----x');
    store.run(of(1)).subscribe();
    cold('-----x').subscribe(() => store.seek(0));
    expectObservable(store.running$).toBe('t-f--t--f', BOOLEANS);
  }));
