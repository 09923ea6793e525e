import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sale } from '../../../../src/games/defense/npc/sales.ts';
import { setUpGame, wave } from '../rules/support.js';

const SHORT_RANGE = { towers: { magic: { range: 1000 }, catapult: { range: 1000 } } };

test('the advisor sells a mine before the last wave and no sooner, and spends what it brings', () => {
  const scene = setUpGame({ gold: 160, numbers: { wage: { gold: 0 }, yields: { mine: 0 } } });
  const id = scene.build('mine', 8, 0);
  assert.equal(sale(scene.now), undefined);
  scene.fight();
  assert.deepEqual(scene.game.suggest(), { type: 'sell', id, seat: 0 });
  while (scene.now.phase === 'building') assert.ok(scene.game.dispatch(scene.game.suggest()).ok);
  assert.deepEqual(scene.now.buildings, []);
  assert.ok(scene.now.gold < 50);
});

test('the advisor keeps the mines of an open side quest, and all of them in endless', () => {
  const quest = { kind: 'mines', goal: 1, reward: { gold: 0, food: 0 } };
  for (const options of [{ quest }, { mission: 'endless' }]) {
    const scene = setUpGame({ waves: [wave('goblin')], ...options });
    scene.build('mine', 8, 0);
    assert.equal(sale(scene.now), undefined);
  }
});

test('the advisor sells a tower that reaches no way, but not an ally’s', () => {
  const scene = setUpGame({ numbers: SHORT_RANGE, mission: 'endless', players: 2 });
  scene.build('magic', 5, 1);
  assert.equal(sale(scene.now), undefined);
  const id = scene.build('magic', 5, 4);
  assert.deepEqual([sale(scene.now), sale(scene.game.snapshot(1))], [{ type: 'sell', id }, undefined]);
});

test('a tower under the dragons’ flight is kept, if it can hit them', () => {
  const map = ['E#.....#C', '=#######=', '========='];
  const sold = ['magic', 'catapult'].map((kind) => {
    const scene = setUpGame({ map, numbers: SHORT_RANGE, waves: [wave('dragon')] });
    scene.build(kind, 4, 0);
    return !!sale(scene.now);
  });
  assert.deepEqual(sold, [false, true]);
});

test('a building that turns the enemy aside is kept', () => {
  const scene = setUpGame({ map: ['E=o=C', '=###=', '====='], waves: [wave('goblin')] });
  scene.build('mine', 2, 0);
  assert.equal(sale(scene.now), undefined);
});
