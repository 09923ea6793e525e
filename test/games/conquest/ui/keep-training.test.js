import assert from 'node:assert/strict';
import { test } from 'node:test';
import { exportReplay, restoreGame } from '../../../../src/engine.ts';
import { castle, customGame, send, troops } from '../rules/support.js';
import { trainedGame } from './trained-game.js';

const [HOME, RIVAL, NEUTRAL] = [0, 1, 2];
const realm = (home = {}) =>
  customGame([
    { x: 10, y: 50, owner: 0, troops: troops(9), ...home },
    { x: 50, y: 50, owner: 1, troops: troops(0, 60) },
    { x: 10, y: 20, troops: troops(1) },
  ]);
const orders = (game) => [HOME, RIVAL, NEUTRAL].map((id) => castle(game, id).train);

function take(store, from, to, sent) {
  const { owner } = castle(store.game, from);
  send(store.game, from, to, sent);
  store.step(60);
  assert.equal(castle(store.game, to).owner, owner);
}

test('the home trains from the start, and a castle from the turn of its capture, even in one long step', () => {
  const game = realm();
  const { store } = trainedGame(game);
  assert.deepEqual(orders(game), ['spearman', null, null]);
  const captures = [];
  store.liveEvents$.subscribe(({ type }) => type === 'capture' && captures.push(orders(game)));
  take(store, HOME, NEUTRAL, troops(9));
  assert.deepEqual(captures, [['spearman', null, 'spearman']]);
});

test('the orders are in the replay, but are no commands or refusals of the player’s', () => {
  const game = realm();
  const { store, training } = trainedGame(game);
  const told = [];
  store.liveEvents$.subscribe(({ type }) => type === 'command' && told.push(type));
  store.refusals$.subscribe((reason) => told.push(reason));
  training.saveUp(HOME, 'knight');
  take(store, HOME, NEUTRAL, troops(9));
  assert.deepEqual(told, []);
  const replay = restoreGame(exportReplay(game));
  replay.tape.seek(game.turn);
  assert.deepEqual(replay.snapshot(), game.snapshot());
});

for (const train of [null, 'spearman', 'knight']) {
  test(`the player’s order of ${train} outlasts captures, the setting and a reload`, () => {
    const game = realm();
    const { store, training, preferences } = trainedGame(game);
    void store.dispatch({ type: 'standing', castle: HOME, train });
    take(store, HOME, NEUTRAL, troops(9));
    for (const keepTraining of [false, true]) {
      Object.assign(preferences, { keepTraining });
      training.update();
      assert.deepEqual(orders(game), [train, null, keepTraining ? 'spearman' : null]);
    }
    const continued = restoreGame(game.serialize());
    const later = trainedGame(continued, {}, JSON.parse(JSON.stringify(store.extras.values$.value)));
    assert.equal(castle(continued, HOME).train, train);
    assert.equal(later.training.saveUp(HOME, 'level'), false);
  });
}

test('a rally order leaves a castle training by itself', () => {
  const { store, training } = trainedGame(realm());
  void store.dispatch({ type: 'standing', castle: HOME, rally: null });
  assert.equal(training.manages(HOME), true);
});

test('a castle that was stopped, lost and won back trains again', () => {
  const game = realm({ troops: troops(40) });
  const { store } = trainedGame(game);
  take(store, HOME, NEUTRAL, troops(3));
  void store.dispatch({ type: 'standing', castle: NEUTRAL, train: null });
  take(store, RIVAL, NEUTRAL, troops(0, 3));
  take(store, HOME, NEUTRAL, troops(37));
  assert.equal(castle(game, NEUTRAL).train, 'spearman');
});

test('an order that a scenario gave stays, with the setting on or off', () => {
  for (const train of ['spearman', 'catapult']) {
    for (const keepTraining of [true, false]) {
      const game = realm();
      game.dispatch({ type: 'standing', castle: HOME, train });
      trainedGame(game, { keepTraining });
      assert.equal(castle(game, HOME).train, train);
    }
  }
});

test('a seat with a bot is given no orders', () => {
  const game = realm();
  game.bots = { 0: () => [] };
  take(trainedGame(game).store, HOME, NEUTRAL, troops(9));
  assert.deepEqual(orders(game), [null, null, null]);
});

test('a castle saves up for one item, buys it on the first turn that it can, and trains on', () => {
  const game = realm({ gold: 0 });
  const { store, training } = trainedGame(game);
  assert.ok(training.saveUp(HOME, 'level') && training.saveUp(HOME, 'level'));
  assert.match(training.describe(HOME), /Saving up: Level/);
  store.step(99);
  assert.deepEqual([castle(game, HOME).gold, castle(game, HOME).queue], [990, []]);
  store.step(1);
  assert.equal(castle(game, HOME).queue[0].item, 'level');
  store.step(200);
  const { level, troops: garrison, train } = castle(game, HOME);
  assert.deepEqual([level, garrison.spearman > 9, train], [2, true, 'spearman']);
});

test('the spearman, a purchase or an order of the player’s own ends a saving', () => {
  const ends = [
    ({ training }) => training.saveUp(HOME, 'spearman'),
    ({ store }) => store.dispatch({ type: 'train', castle: HOME, troop: 'spearman' }),
    ({ store }) => store.dispatch({ type: 'standing', castle: HOME, train: null }),
  ];
  for (const end of ends) {
    const played = trainedGame(realm({ gold: 100 }));
    assert.equal(played.training.saveUp(HOME, 'spearman'), false);
    played.training.saveUp(HOME, 'knight');
    end(played);
    played.store.step(200);
    assert.equal(castle(played.store.game, HOME).troops.knight, 0);
  }
});

test('damaged notes of a stored game do no harm', () => {
  for (const training of ['text', 7, [null], { 0: 'dragon', 99: 'level', x: 'knight' }]) {
    const game = realm();
    trainedGame(game, {}, { training }).store.step(20);
    assert.equal(castle(game, HOME).train, 'spearman');
  }
});
