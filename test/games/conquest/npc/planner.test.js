import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, restoreGame } from '../../../../src/engine.ts';
import { duel, order } from '../rules/support.js';

function followAdvice(options) {
  const game = createGame('conquest', options);
  while (!game.over && game.turn < 10_000) {
    for (let hint = game.suggest(), given = 0; hint; hint = game.suggest()) {
      order(game, hint);
      assert.ok(++given < 500, 'advice never ends');
    }
    game.step();
  }
  return game.snapshot().outcome;
}

const seeds = [...Array(6).keys()];

for (const rules of ['original', 'siege']) {
  test(`the advisor takes every neutral castle (${rules})`, () => {
    for (const seed of seeds) {
      assert.equal(followAdvice({ seed, rules, dukes: ['human'], neutrals: 1 + 4 * seed }), 'won');
    }
  });

  test(`the advisor beats three classic NPCs (${rules})`, () => {
    const dukes = ['human', 'classic', 'classic', 'classic'];
    for (const seed of seeds) assert.equal(followAdvice({ seed, rules, dukes }), 'won');
  });

  test(`a restored game of NPCs plays on as if never saved (${rules})`, () => {
    const game = createGame('conquest', { seed: 1, rules, dukes: ['easy', 'normal', 'hard', 'master'] });
    game.step(400);
    const copy = restoreGame(game.serialize());
    for (const each of [game, copy]) each.step(600);
    assert.equal(copy.serialize(), game.serialize());
  });
}

test('the advisor waits when it can afford nothing and take nothing', () => {
  assert.equal(duel().suggest(), null);
});

test('asking for advice changes nothing', () => {
  const game = createGame('conquest', { seed: 2 });
  game.step(300);
  const before = game.serialize();
  assert.ok(game.suggest());
  assert.equal(game.serialize(), before);
});
