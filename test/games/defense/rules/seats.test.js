import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, restoreGame } from '../../../../src/engine.ts';
import { setUpGame, stateOf, wave } from './support.js';

const both = (scene, read) => [0, 1].map((seat) => read(scene.game.snapshot(seat)));
const refusal = (scene, type, fields) => scene.game.dispatch({ type, ...fields }).reason;
const call = (scene) => scene.start().order('startWave', { seat: 1 });
const allies = (options) => setUpGame({ mission: 'endless', players: 2, ...options });
const duel = (options) => allies({ duel: true, ...options });
const tower = { kind: 'archery', x: 3, y: 1 };

test('several seats play endless only, and a duel takes two', () => {
  const create = (options) => createGame('defense', { mission: 'endless', ...options });
  assert.deepEqual(create({ players: 4 }).humans, [0, 1, 2, 3]);
  assert.equal(create({ duel: true }).snapshot(1).field, 1);
  for (const [field, options] of [
    ['players', { players: 5 }],
    ['players', { players: 3, duel: true }],
    ['players', { players: 1, duel: true }],
    ['mission', { players: 2, mission: 1 }],
    ['duel', { players: 2, duel: 'yes' }],
  ])
    assert.throws(() => create(options), { code: 'bad-option', message: new RegExp(`"${field}"`) });
});

test('each ally makes the waves stronger and larger, and every yield richer', () => {
  const numbers = { allies: { strength: 20, count: 50, income: 50 } };
  const scene = allies({ numbers, waves: [wave('goblin', 4, 15)] });
  scene.build('mine', 8, 0);
  assert.equal(scene.now.income.gold, 5 + 45);
  call(scene).step(55);
  assert.deepEqual(
    scene.now.enemies.map(({ maxHp }) => maxHp),
    Array(6).fill(1200),
  );
});

test('allies have an equal share of the soil and the ore, which selling gives back', () => {
  const scene = allies();
  const id = scene.build('mine', 8, 0);
  assert.equal(refusal(scene, 'build', { kind: 'mine', x: 10, y: 0 }), 'fair-share');
  scene.order('sell', { id }).build('mine', 10, 0);
  scene.order('build', { kind: 'mine', x: 8, y: 0, seat: 1 });
  assert.deepEqual(
    both(scene, ({ income }) => income.gold),
    [35, 35],
  );
});

test('undo takes back only the seat’s own orders, and never builds over a partner', () => {
  const scene = allies();
  const id = scene.build('archery', 3, 1);
  scene.order('build', { ...tower, x: 4, seat: 1 }).order('sell', { id });
  scene.order('build', { ...tower, seat: 1 });
  assert.equal(refusal(scene, 'undo'), 'taken');
  scene.order('undo', { seat: 1 }).order('undo').order('undo');
  scene.build('magic', 5, 1);
  assert.deepEqual(
    scene.now.towers.map(({ seat, x }) => [seat, x]),
    [
      [1, 4],
      [0, 5],
    ],
  );
  assert.equal(new Set(scene.now.towers.map((it) => it.id)).size, 2);
  assert.deepEqual(
    both(scene, ({ gold }) => gold),
    [4900, 4900],
  );
});

test('sent attackers cost their price, raise the wage, and join only the rival’s next wave', () => {
  const scene = duel().order('send', { kind: 'troll', count: 3 }).order('send', { kind: 'troll' });
  const trolls = ({ nextWave }) => nextWave.enemies.find(({ kind }) => kind === 'troll')?.count;
  assert.deepEqual(
    both(scene, ({ gold, income, sent }) => [gold, income.gold, sent]),
    [
      [4880, 13, { troll: 4 }],
      [5000, 5, {}],
    ],
  );
  assert.deepEqual(both(scene, trolls), [undefined, 4]);
  assert.deepEqual(scene.heard('sent')[0], { type: 'sent', kind: 'troll', count: 3, seat: 0, field: 1 });
  call(scene).step(40);
  assert.deepEqual(
    both(scene, ({ enemies }) => enemies.length),
    [1, 5],
  );
  scene.fight();
  assert.deepEqual(
    both(scene, ({ gold, castle }) => [gold, castle.hp]),
    [
      [4893, 99],
      [5005, 95],
    ],
  );
  assert.deepEqual(both(scene, trolls), [undefined, undefined]);
});

test('attackers are as strong as their wave, which grows with each', () => {
  const scene = duel({ numbers: { duel: { mercy: 50, strength: 10 } } });
  const health = [1, 2].map(() => {
    call(scene.order('send', { kind: 'troll', seat: 1 })).step(12);
    const { maxHp } = scene.now.enemies.at(-1);
    scene.fight();
    return maxHp;
  });
  assert.deepEqual(health, [600, 700]);
});

test('attackers sent during a battle do not make it longer', () => {
  const [calm, busy] = [duel(), duel()].map(call);
  calm.fight();
  busy.step(5).order('send', { kind: 'goblin', count: 10 }).fight();
  assert.equal(busy.now.turn, calm.now.turn);
  assert.deepEqual(busy.game.snapshot(1).nextWave.enemies, [{ kind: 'goblin', count: 11 }]);
});

test('a send is refused without a rival, too soon, beyond its bound or its purse, and costs nothing then', () => {
  assert.equal(refusal(allies(), 'send', { kind: 'goblin' }), 'no-rival');
  assert.equal(refusal(setUpGame(), 'send', { kind: 'goblin' }), 'no-rival');
  const scene = duel({ numbers: { raiders: { ogre: { from: 2 }, dragon: { gold: 9999 } } } });
  const before = scene.order('send', { kind: 'goblin', count: 8 }).game.serialize();
  for (const [reason, kind, count] of [
    ['too-soon', 'ogre'],
    ['no-gold', 'dragon'],
    ['raid-full', 'goblin', 3],
    ...['wyrm', 'constructor', undefined].map((odd) => ['bad-command', odd]),
    ...[0, -1, 1.5, '2', null, Infinity].map((odd) => ['bad-command', 'troll', odd]),
  ])
    assert.equal(refusal(scene, 'send', { kind, count }), reason);
  assert.equal(scene.game.serialize(), before);
});

test('neither a send nor the sale that paid for it can be undone', () => {
  const scene = duel();
  scene.order('sell', { id: scene.build('archery', 3, 1) }).order('send', { kind: 'goblin' });
  assert.equal(refusal(scene, 'undo'), 'nothing-to-undo');
});

test('kingdoms that fall in the same turn draw', () => {
  const scene = call(duel({ numbers: { enemies: { goblin: { harm: 100 } } } })).fight();
  assert.deepEqual(
    both(scene, ({ status, outcome, winner }) => [status, outcome, winner].join()),
    ['over,lost,', 'over,lost,'],
  );
});

test('a damaged duel is refused by the field at fault', () => {
  const game = createGame('defense', { mission: 'endless', duel: true });
  assert.equal(stateOf(game).fields.length, 2);
  for (const [field, damage] of Object.entries({
    'fields.1.raids.1': ({ fields }) => (fields[1].raids[1].ogre = 99),
    'fields.0.raids.0.lich': ({ fields }) => (fields[0].raids[0].lich = 1),
    'fields.1.random': ({ fields }) => fields[1].random.fill(0),
    'kingdoms.0.field': ({ kingdoms }) => kingdoms.reverse(),
    'kingdoms.2.field': ({ kingdoms }) => kingdoms.push({ ...kingdoms[0], army: [] }),
    'kingdoms.1.plunder': ({ kingdoms }) => (kingdoms[1].plunder = -1),
    'numbers.duel.lasts': ({ numbers }) => (numbers.duel.lasts = 0),
  })) {
    const save = JSON.parse(game.serialize());
    damage(save.state);
    assert.throws(() => restoreGame(JSON.stringify(save)), { code: 'damaged-save', facts: { field } });
  }
});
