import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startGame } from '../../../../src/engine/play.ts';
import { MISSIONS } from '../../../../src/games/defense/content/missions.ts';
import { fortify } from '../../../../src/games/defense/npc/gates.ts';
import { narrows } from '../../../../src/games/defense/npc/narrows.ts';
import { invasion, routesOf } from '../../../../src/games/defense/rules/flow.ts';
import { sameCell } from '../../../../src/games/defense/rules/ground.ts';
import { defenseRules } from '../../../../src/games/defense/rules/index.ts';
import { NUMBERS } from '../../../../src/games/defense/content/numbers.ts';
import { PASS, setUpGame, wave } from '../rules/support.js';

function firstBattle(mission, difficulty) {
  const game = startGame(defenseRules, { seed: 'advice', difficulty, mission });
  for (let left = 60; left && game.snapshot().phase === 'building'; left--) game.dispatch(game.suggest());
  assert.equal(game.snapshot().phase, 'battle');
  return game.snapshot();
}

test('each of a map’s narrows shuts every way, and needs all of its cells to', () => {
  for (const { map } of [...MISSIONS, { map: ['E.......', '....E.C.', '........'] }]) {
    const shuts = (line) => {
      const routes = routesOf(
        map,
        invasion(
          { map, numbers: NUMBERS },
          line.map((cell) => ({ ...cell, hp: 1 })),
        ),
      );
      return routes.every((route) => route.some((step) => line.some((cell) => sameCell(cell, step))));
    };
    assert.ok(narrows(map).length && narrows(map).every(shuts));
    const [narrowest] = narrows(map);
    for (const gap of narrowest) assert.ok(!shuts(narrowest.filter((cell) => cell !== gap)));
  }
});

test('on hard, every way leads to the advisor’s gate and to no other building, and the army waits behind it', () => {
  for (const mission of [2, 3, 4, 5, 6, 7, 8, 9]) {
    const { routes, towers, buildings, rally } = firstBattle(mission, 'hard');
    for (const route of routes) {
      const met = [...towers, ...buildings].filter((it) => route.some((step) => sameCell(step, it)));
      assert.deepEqual(
        met.map(({ kind }) => kind),
        ['gate'],
        `mission ${mission}`,
      );
      assert.deepEqual(route[route.findIndex((step) => sameCell(step, met[0])) + 1], rally);
    }
  }
});

test('where no enemy charges, the advisor builds no gate', () => {
  for (const view of [firstBattle(6, 'normal'), firstBattle('endless', 'hard')])
    assert.ok(!view.buildings.some(({ kind }) => kind === 'gate'));
});

function gatedPass(gate) {
  const scene = setUpGame({
    map: PASS,
    waves: Array(4).fill(wave('goblin')),
    numbers: { buildings: { gate: { hp: gate } } },
    edit: ({ numbers }) => (numbers.onslaught = { charge: 0, ward: 0, stops: 0 }),
  });
  scene.build('magic', 5, 1);
  const advised = () => {
    const orders = [];
    for (let order; (order = fortify(scene.now)); orders.push(order.kind ?? order.type))
      scene.order(order.type, order);
    return orders;
  };
  return { scene, advised };
}

test('the advisor repairs its gate after each wave, and raises it after every second', () => {
  const { scene, advised } = gatedPass(9000);
  assert.deepEqual(advised(), ['gate']);
  scene.fight();
  assert.deepEqual(advised(), ['repair']);
  scene.fight();
  assert.deepEqual(advised(), ['repair', 'upgrade']);
});

test('the advisor rebuilds a gate that has fallen', () => {
  const { scene, advised } = gatedPass(10);
  advised();
  assert.equal(scene.fight().heard('razed').length, 1);
  assert.deepEqual(advised(), ['gate']);
});
