import assert from 'node:assert/strict';
import { test } from 'node:test';
import { castle, duel, order, troops } from './support.js';

const upgrade = { type: 'upgrade', castle: 0 };
const train = (troop) => ({ type: 'train', castle: 0, troop });
const prices = (game) => castle(game, 0).queue.map(({ cost, duration }) => [cost, duration]);

for (const [elapsed, back] of [
  [6, 350],
  [17, 75],
]) {
  test(`cancelling a knight at ${elapsed}/20 gives ${back} back`, () => {
    const game = duel({ gold: 500 });
    order(game, train('knight'));
    game.step(elapsed);
    order(game, { type: 'cancel', castle: 0 });
    assert.equal(castle(game, 0).gold, elapsed * 10 + back);
  });
}

test('queued level-ups are each priced from the level before, and pay from the turn after', () => {
  const game = duel({ gold: 6000 });
  for (let times = 0; times < 3; times++) order(game, upgrade);
  assert.deepEqual(prices(game), [
    [1000, 150],
    [2000, 200],
    [3000, 250],
  ]);
  game.step(150);
  assert.deepEqual([castle(game, 0).level, castle(game, 0).gold], [2, 1500]);
  game.step();
  assert.equal(castle(game, 0).gold, 1520);
});

test('cancelling a level-up reprices the later ones and refunds the difference', () => {
  const game = duel({ gold: 6100 });
  for (const command of [upgrade, train('spearman'), upgrade, upgrade]) order(game, command);
  game.step(15);
  order(game, { type: 'cancel', castle: 0, index: 0 });
  assert.deepEqual(prices(game), [
    [100, 5],
    [1000, 150],
    [2000, 200],
  ]);
  assert.equal(castle(game, 0).gold, 150 + 900 + 2000);
});

test('only the first item advances, and cancelling all refunds what is unspent', () => {
  const game = duel({ gold: 1600 });
  for (const troop of ['spearman', 'knight', 'catapult']) order(game, train(troop));
  game.step(7);
  assert.deepEqual(castle(game, 0).troops, troops(1));
  assert.deepEqual(
    castle(game, 0).queue.map(({ elapsed }) => elapsed),
    [2, 0],
  );
  order(game, { type: 'cancelAll', castle: 0 });
  assert.deepEqual([castle(game, 0).gold, castle(game, 0).queue], [70 + 450 + 1000, []]);
});

test('a level 4 neutral earns 400 gold in 100 turns and trains nothing', () => {
  const game = duel({}, { owner: null, level: 4, gold: 3000, troops: troops(2, 1) });
  game.step(100);
  assert.deepEqual([castle(game, 1).gold, castle(game, 1).troops], [3400, troops(2, 1)]);
});
