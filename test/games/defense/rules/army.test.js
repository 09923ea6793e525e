import assert from 'node:assert/strict';
import { test } from 'node:test';
import { priceOf, weaponOf } from '../../../../src/games/defense/rules/preview.ts';
import { lost, PASS, setUpGame, wave } from './support.js';

const column = ({ x }) => Math.floor(x / 1000);
const LATE = [{ strength: 100, groups: [{ kind: 'goblin', count: 1, entry: 0, at: 900, every: 1 }] }];

for (const kind of ['swordsman', 'knight']) {
  test(`a ${kind} holds one enemy, while the next gets by`, () => {
    const scene = setUpGame({
      soldiers: [kind],
      waves: [wave('goblin', 2, 20)],
      numbers: { enemies: { goblin: { damage: 1 } } },
    });
    scene.order('rally', { x: 5, y: 2 }).start().hears('breach');
    assert.ok(scene.foe.fighting && column(scene.foe) < 6);
    assert.equal(scene.fight().heard('slain').length, 1);
  });
}

for (const [kind, shot] of [
  ['archer', 'archery'],
  ['mage', 'magic'],
]) {
  test(`an ${kind}'s shots are of ${shot}, and reach a dragon`, () => {
    const scene = setUpGame({ soldiers: [kind], waves: [wave('dragon')] })
      .start()
      .hears('hit');
    assert.deepEqual([scene.heard('hit')[0].kind, lost(scene.foe)], [shot, 100]);
  });
}

test('armour spares a soldier, and better weapons arm every soldier of the kind', () => {
  const scene = setUpGame({ soldiers: ['knight'], numbers: { fighters: { knight: { armour: 50 } } } });
  assert.deepEqual([weaponOf(scene.now, 'knight').now, weaponOf(scene.now, 'knight').next], [100, 150]);
  scene
    .order('arm', { kind: 'knight' })
    .start()
    .until(({ enemies }) => enemies[0]?.fighting);
  assert.equal(lost(scene.foe), 150);
  assert.equal(lost(scene.until(({ soldiers }) => lost(soldiers[0])).now.soldiers[0]), 5);
});

for (const [kind, reached] of [
  ['gate', 2],
  ['wall', 7],
]) {
  test(`soldiers ${reached < 6 ? 'pass' : 'stop at'} a ${kind}, in battle and before it`, () => {
    for (const battle of [true, false]) {
      const scene = setUpGame({ map: PASS, soldiers: ['swordsman'], waves: LATE });
      scene.build(kind, 6, 2);
      if (battle) scene.start();
      assert.equal(column(scene.order('rally', { x: 2, y: 2 }).step(200).now.soldiers[0]), reached);
    }
  });
}

test('a whole army finds the way round a wall, and comes to rest', () => {
  const scene = setUpGame({ soldiers: Array(12).fill('archer'), waves: LATE });
  for (const y of [0, 1, 2, 3]) scene.build('wall', 6, y);
  const { soldiers } = scene.start().order('rally', { x: 5, y: 1 }).step(300).now;
  assert.ok(soldiers.every((it) => column(it) < 6 && it.y < 2500 && !it.dx && !it.dy));
});

test('soldiers leave alone an enemy beyond their leash', () => {
  const scene = setUpGame({ soldiers: ['swordsman'] })
    .order('rally', { x: 5, y: 4 })
    .start()
    .step(200);
  assert.equal(lost(scene.foe), 0);
});

test('the first hero is free, and the next is not', () => {
  const scene = setUpGame().order('summon', { hero: 'ranger' });
  assert.deepEqual([scene.now.gold, priceOf(scene.now, 'paladin')], [5000, { gold: 50, food: 20 }]);
  assert.equal(scene.order('summon', { hero: 'paladin' }).now.gold, 4950);
});

test('a hero learns from kills in sight, and is stronger at each level', () => {
  const play = (sight) =>
    setUpGame({
      waves: [wave('goblin', 2, 60)],
      numbers: { heroes: { sight }, enemies: { goblin: { hp: 100 } } },
    })
      .order('summon', { hero: 'ranger' })
      .fight();
  const scene = play(3000);
  const { level, experience, nextLevel, maxHp } = scene.now.heroes[0];
  assert.deepEqual([level, experience, nextLevel, maxHp], [2, 20, 1000, 150]);
  assert.equal(scene.heard('levelled').length, 1);
  assert.equal(play(100).now.heroes[0].experience, 0);
});

test('a hero brings its experience from earlier missions', () => {
  const scene = setUpGame({ progress: { heroes: { ranger: 1000 } } }).order('summon', { hero: 'ranger' });
  assert.deepEqual([scene.now.heroes[0].level, scene.now.heroes[0].nextLevel], [3, null]);
  assert.equal(lost(scene.start().hears('hit').foe), 200);
});

test('a fallen soldier is gone; a fallen hero is back after the wave, and the phoenix within it', () => {
  const numbers = {
    enemies: { goblin: { damage: 999, hp: 9999, reach: 1500, reload: 1 } },
    heroes: { rebirth: 30 },
  };
  const scene = setUpGame({ numbers, soldiers: ['archer'] }).order('rally', { x: 3, y: 2 });
  scene.order('summon', { hero: 'ranger' }).order('summon', { hero: 'phoenix' }).start().step(150);
  assert.deepEqual([scene.now.soldiers, scene.now.heroes.map(({ hp }) => hp)], [[], [0, 100]]);
  assert.equal(scene.game.dispatch({ type: 'cast', power: 'arrows', x: 1, y: 1 }).reason, 'no-hero');
  assert.deepEqual(scene.fight().now.heroes.map(lost), [0, 0]);
});

test('healing mends those in its circle, and no further than their full health', () => {
  const heal = (x) => {
    const scene = setUpGame({ numbers: { enemies: { goblin: { damage: 30, reload: 999 } } } });
    scene
      .order('summon', { hero: 'paladin' })
      .start()
      .until(({ heroes }) => lost(heroes[0]));
    scene.order('cast', { power: 'heal', x, y: 2 });
    return [1, 20].map((turns) => lost(scene.step(turns).now.heroes[0]));
  };
  assert.deepEqual(
    [heal(8), heal(1)],
    [
      [10, 0],
      [30, 30],
    ],
  );
});

test('teleport moves the rally point and the army at once, over walls', () => {
  const scene = setUpGame({ map: PASS, soldiers: ['knight'], waves: LATE }).order('summon', {
    hero: 'sorceress',
  });
  scene.build('wall', 6, 2);
  const { rally, soldiers, heroes } = scene.start().order('cast', { power: 'teleport', x: 2, y: 2 }).now;
  assert.deepEqual([rally, [...soldiers, ...heroes].map(column)], [{ x: 2, y: 2 }, [2, 2]]);
});

for (const [power, hero, damage] of [
  ['firestorm', 'sorceress', 40],
  ['arrows', 'ranger', 20],
]) {
  test(`${power} strikes all in its circle, in the air too, ${damage < 40 ? 'less' : 'through'} armour`, () => {
    const scene = setUpGame({ waves: [wave('dragon', 2)], numbers: { enemies: { dragon: { armour: 50 } } } });
    scene.order('summon', { hero }).start().step(5).order('cast', { power, x: 1, y: 2 });
    assert.equal(scene.now.spells.length, 1);
    assert.deepEqual(scene.step(30).now.enemies.map(lost), [damage, damage]);
    assert.deepEqual(scene.now.spells, []);
  });
}

test('a power can be used again once it has cooled', () => {
  const scene = setUpGame({ waves: LATE }).order('summon', { hero: 'ranger' }).start();
  const cast = () => scene.game.dispatch({ type: 'cast', power: 'arrows', x: 1, y: 1 });
  cast();
  scene.step(199);
  assert.equal(cast().reason, 'cooling');
  scene.step(1);
  assert.ok(cast().ok);
});
