import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../../../src/engine.ts';
import { duel, order, send, troops } from '../rules/support.js';

function followAdvice(options) {
  const game = createGame('conquest', options);
  while (!game.over && game.turn < 5000) {
    for (let hint = game.suggest(), given = 0; hint; hint = game.suggest()) {
      order(game, hint);
      assert.ok(++given < 500, 'advice never ends');
    }
    game.step();
  }
  return game.snapshot().outcome;
}

const seeds = [...Array(20).keys()];

test('the advisor takes every neutral castle', () => {
  for (const seed of seeds) assert.equal(followAdvice({ seed, dukes: ['human'], neutrals: 1 + seed }), 'won');
});

test('the advisor beats three classic NPCs', () => {
  for (const seed of seeds) assert.equal(followAdvice({ seed }), 'won');
});

test('the advisor waits when it can afford nothing and take nothing', () => {
  assert.equal(duel().suggest(), null);
});

test('the advisor keeps a garrison that an attack will need', () => {
  const game = duel({ troops: troops(10) }, { troops: troops(10) });
  assert.equal(game.suggest().type, 'send');
  send(game, 1, 0, troops(10));
  assert.equal(game.suggest(), null);
});
