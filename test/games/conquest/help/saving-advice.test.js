import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../../../src/engine.ts';
import { savingAdvice, savingOf } from '../../../../src/games/conquest/help/saving-advice.ts';
import { trainedGame } from '../ui/trained-game.js';

const HOME = 0;
const siege = () => createGame('conquest', { seed: 'b', rules: 'siege', dukes: ['human', 'easy'] });

test('a castle that trains by itself is advised to save for the level that it would never afford', () => {
  const game = siege();
  const { store, training } = trainedGame(game);
  store.step(12);
  assert.equal(game.suggest(), null);
  const order = savingAdvice(game.snapshot(), training);
  assert.deepEqual(savingOf(order, game.snapshot()), { castle: HOME, item: 'level' });
});

test('the advice is not repeated while the castle saves, nor while it builds', () => {
  const game = siege();
  const { store, training } = trainedGame(game);
  training.saveUp(HOME, 'level');
  assert.equal(savingAdvice(game.snapshot(), training), null);
  while (training.savingFor(HOME)) store.step(1);
  assert.equal(savingAdvice(game.snapshot(), training), null);
});

test('with the setting off there is no advice to save', () => {
  const game = siege();
  const { training } = trainedGame(game, { keepTraining: false });
  assert.equal(savingAdvice(game.snapshot(), training), null);
});
