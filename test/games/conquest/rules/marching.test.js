import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { TROOPS } from '../../../../src/games/conquest/rules/types.ts';
import { castle, duel, recordEvents, customGame, send, troops } from './support.js';

test('three troops leave each turn, slowest first', () => {
  const game = duel({ troops: troops(2, 2, 2) });
  send(game, 0, 1, troops(2, 2, 2));
  assert.deepEqual([castle(game, 0).troops, game.snapshot().armies[0].waiting], [troops(), troops(2, 2, 2)]);
  game.step();
  assert.deepEqual(game.snapshot().armies[0].marching, troops(1, 0, 2));
  game.step();
  assert.deepEqual(game.snapshot().armies[0].marching, troops(2, 2, 2));
});

for (const [troop, turn] of [
  ['knight', 10],
  ['spearman', 18],
  ['catapult', 34],
]) {
  test(`a ${troop} takes an empty castle 40 cells east on turn ${turn}`, () => {
    const game = duel({ troops: { [troop]: 1 } });
    const events = recordEvents(game);
    send(game, 0, 1, { [troop]: 1 });
    assert.equal(game.snapshot().armies[0].nextArrival, turn);
    game.step(40);
    assert.equal(events.find(({ type }) => type === 'capture').turn, turn);
  });
}

test('over all its orders, a door lets troops out as a queue sorted by speed would', () => {
  const count = fc.nat(5);
  const orders = fc.array(fc.tuple(fc.constantFrom(1, 2), fc.nat(5), count, count, fc.nat(3)), {
    maxLength: 12,
  });
  const speed = { spearman: 2, knight: 4, catapult: 1 };
  const property = fc.property(orders, (list) => {
    const game = customGame([
      { x: 10, y: 50, door: 'east', owner: 0, troops: troops(99, 99, 99) },
      { x: 30, y: 50, owner: 0 },
      { x: 17, y: 70, owner: 0 },
    ]);
    const distance = [0, 13, 17];
    const door = [];
    const road = [];
    const turn = () => {
      game.step();
      for (const { troop, to } of door.sort((a, b) => speed[a.troop] - speed[b.troop]).splice(0, 3)) {
        road.push({ troop, to, due: game.turn + Math.ceil(distance[to] / speed[troop]) });
      }
      for (const to of [1, 2]) {
        const arrived = road.filter((one) => one.to === to && one.due <= game.turn);
        const counts = TROOPS.map((troop) => arrived.filter((one) => one.troop === troop).length);
        assert.deepEqual(castle(game, to).troops, troops(...counts));
      }
    };
    for (const [to, spearmen, knights, catapults, wait] of list) {
      const sent = troops(spearmen + 1, knights, catapults);
      send(game, 0, to, sent);
      for (const troop of TROOPS) door.push(...Array(sent[troop]).fill({ troop, to }));
      for (let left = wait; left > 0; left--) turn();
    }
    while (game.snapshot().armies.length) turn();
    assert.equal(door.length, 0);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('an army takes one column, however many troops and orders fill it', () => {
  const game = duel({ troops: troops(1_000_000) });
  for (let orders = 0; orders < 10; orders++) {
    send(game, 0, 1, troops(100_000));
    game.step();
  }
  const [army] = game.snapshot().armies;
  assert.deepEqual([army.columns.length, army.marching, army.lastArrival], [1, troops(30), 333_334 + 17]);
});

test('troops at the door of a fallen castle stay their sender’s, and keep that duke in the game', () => {
  const game = duel({ troops: troops(60) }, { troops: troops(0, 1) });
  send(game, 0, 2, troops(60));
  send(game, 1, 0, troops(0, 1));
  game.step(10);
  const { castles, armies, outcome } = game.snapshot(0);
  assert.deepEqual([castles[0].owner, armies[0].owner, armies[0].waiting, outcome], [1, 0, troops(30), null]);
  game.step(200);
  assert.deepEqual([castle(game, 2).owner, castle(game, 2).troops], [0, troops(60)]);
});
