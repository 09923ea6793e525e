import assert from 'node:assert/strict';
import { test } from 'node:test';
import { REFUSALS } from '../../../../src/games/defense/rules/kinds.ts';
import { quote } from '../../../../src/games/defense/rules/preview.ts';
import { lost, PASS, setUpGame, stateOf } from './support.js';

const build = (kind, x, y) => ({ type: 'build', kind, x, y });
const tower = build('archery', 4, 1);
const start = { type: 'startWave' };
const ranger = { type: 'summon', hero: 'ranger' };
const arrows = { type: 'cast', power: 'arrows', x: 1, y: 1 };
const level = { type: 'upgrade', id: 1, line: 'level' };
const arm = { type: 'arm', kind: 'mage' };
const allies = (state) => state.kingdoms.push(structuredClone(state.kingdoms[0]));

/** The reason, the orders of which the last is refused, and how the game is set up. A number is a wait. */
const REFUSED = [
  ['bad-command', [{ type: 'constructor' }]],
  ['bad-command', [build('castle', 4, 1)]],
  ['bad-command', [build('wall', '4', 1)]],
  ['bad-command', [build('wall', 4.5, 1)]],
  ['bad-command', [tower, level]],
  ['bad-command', [{ type: 'sell' }]],
  ['off-map', [build('wall', 12, 1)]],
  ['off-map', [{ type: 'rally', x: 0, y: -1 }]],
  ['taken', [tower, build('wall', 4, 1)]],
  ['taken', [build('wall', 11, 2)]],
  ['taken', [tower, { type: 'rally', x: 4, y: 1 }]],
  ['forbidden', [build('archery', 4, 2)]],
  ['forbidden', [build('wall', 0, 2)]],
  ['forbidden', [build('wall', 11, 0)]],
  ['forbidden', [build('archery', 0, 0)]],
  ['forbidden', [{ type: 'rally', x: 0, y: 4 }]],
  ['needs-soil', [build('farm', 4, 1)]],
  ['needs-ore', [build('mine', 0, 0)]],
  ['enemy-there', [start, 20, build('wall', 1, 2)]],
  ['no-gold', [tower], { gold: 99 }],
  ['no-food', [{ type: 'recruit', kind: 'mage' }], { food: 19 }],
  ['locked', [tower], { unlocked: ['wall'] }],
  ['locked', [ranger, start, arrows], { unlocked: ['ranger'] }],
  [
    'not-yours',
    [
      { ...tower, seat: 1 },
      { type: 'sell', id: 1 },
    ],
    { edit: allies },
  ],
  ['no-building', [level]],
  ['top-level', [build('wall', 4, 1), level, level, level]],
  ['top-level', [arm, arm]],
  ['undamaged', [tower, { type: 'repair', id: 1 }]],
  ['army-full', Array(4).fill({ type: 'recruit', kind: 'archer' })],
  ['already-summoned', [ranger, ranger]],
  ['no-hero', [start, arrows]],
  ['cooling', [ranger, start, arrows, arrows]],
  ['in-battle', [start, start]],
  ['in-battle', [tower, start, { type: 'undo' }]],
  ['not-in-battle', [ranger, arrows]],
  ['nothing-to-undo', [{ type: 'undo' }]],
  ['nothing-to-undo', [tower, start, 999, { type: 'undo' }]],
  ['taken', [tower, { type: 'sell', id: 1 }, { ...tower, seat: 1 }, { type: 'undo' }], { edit: allies }],
];

for (const [reason, orders, options] of REFUSED) {
  const last = orders.at(-1);
  test(`${JSON.stringify(last)} is refused as ${reason}, as quoted, and changes nothing`, () => {
    const scene = setUpGame(options);
    for (const order of orders.slice(0, -1)) {
      if (order.type) scene.order(order.type, order);
      else scene.step(order);
    }
    const before = scene.game.serialize();
    assert.equal(quote(scene.now, last).refusal, reason);
    assert.deepEqual(scene.game.dispatch(last), { ok: false, reason });
    assert.equal(scene.game.serialize(), before);
  });
}

test('every refusal is tried above', () => {
  assert.deepEqual(new Set(REFUSED.map(([reason]) => reason)), new Set(REFUSALS));
});

test("only an order's own fields are recorded", () => {
  const { game } = setUpGame().order('build', { ...tower, id: 7, note: 'x'.repeat(999) });
  assert.deepEqual(JSON.parse(game.serialize()).replay.commands, [[0, { ...tower, seat: 0 }]]);
});

/** A wall that took four blows before its attacker was shot. */
function scarred() {
  const scene = setUpGame({
    map: PASS,
    soldiers: ['archer'],
    numbers: { towers: { magic: { damage: 9999 } } },
  });
  const id = scene.build('wall', 3, 2);
  scene.start().until(() => lost(scene.at(3, 2)) === 40);
  scene.build('magic', 3, 1);
  return { scene: scene.fight(), id };
}

test('selling returns part of all that was spent, and less for what is damaged', () => {
  const scene = setUpGame();
  const id = scene.build('archery', 4, 1);
  scene.order('upgrade', { id, line: 'speed' }).order('sell', { id });
  assert.deepEqual([scene.now.gold, scene.now.food, scene.now.towers], [4925, 992, []]);
  const worn = scarred();
  assert.deepEqual(quote(worn.scene.now, { type: 'sell', id: worn.id }).cost, { gold: -30, food: -3 });
});

test('a repair is paid by the damage, and strengthening does not stand in for it', () => {
  const { scene, id } = scarred();
  const { gold } = scene.now;
  assert.equal(lost(scene.order('repair', { id }).at(3, 2)), 0);
  assert.equal(gold - scene.now.gold, 24);
  const { hp, maxHp } = scene.order('undo').order('upgrade', { id, line: 'level' }).at(3, 2);
  assert.deepEqual([hp, maxHp], [160, 200]);
});

test('undo takes back every kind of order, one by one, to the very same state', () => {
  const { scene, id } = scarred();
  const orders = [
    build('archery', 5, 1),
    { ...level, id },
    { type: 'repair', id },
    { type: 'recruit', kind: 'knight' },
    arm,
    ranger,
    { type: 'summon', hero: 'paladin' },
    { type: 'rally', x: 1, y: 2 },
    { type: 'sell', id },
    build('gate', 3, 2),
  ];
  const states = orders.map((order) => {
    const before = [stateOf(scene.game), scene.now];
    scene.order(order.type, order);
    return before;
  });
  assert.equal(scene.now.undoable, orders.length);
  for (const before of states.reverse())
    assert.deepEqual([stateOf(scene.order('undo').game), scene.now], before);
});

test('allies share a field, keep their own purses, and must both call the wave', () => {
  const scene = setUpGame({ edit: allies, numbers: { enemies: { goblin: { hp: 100 } } } });
  scene.order('build', { ...build('mine', 8, 0), seat: 1 }).build('archery', 4, 1);
  assert.equal(scene.start().now.phase, 'building');
  scene.order('startWave', { seat: 1 }).fight();
  assert.deepEqual(
    [0, 1].map((seat) => scene.game.snapshot(seat).gold),
    [4910, 4940],
  );
});

test('where each seat has a field, the last to stand wins', () => {
  const edit = (state) => {
    state.fields.push(structuredClone(state.fields[0]));
    state.kingdoms.push({ ...structuredClone(state.kingdoms[0]), field: 1 });
  };
  const scene = setUpGame({ edit, numbers: { enemies: { goblin: { hp: 100, harm: 100 } } } });
  scene
    .order('build', { ...tower, seat: 1 })
    .order('startWave', { seat: 1 })
    .fight();
  const [first, second] = [0, 1].map((seat) => scene.game.snapshot(seat));
  assert.deepEqual([first.outcome, second.outcome, first.winner, first.towers], ['lost', 'won', 1, []]);
});
