import assert from 'node:assert/strict';
import { test } from 'node:test';
import { NUMBERS } from '../../../../src/games/defense/content/numbers.ts';
import { routesWith } from '../../../../src/games/defense/rules/preview.ts';
import { lost, PASS, setUpGame, wave } from './support.js';

const facing = (kind, traits, more) =>
  setUpGame({
    waves: [wave(kind), wave(kind)],
    ...more,
    numbers: { enemies: { [kind]: traits }, ...more?.numbers },
  });
const kindsOf = ({ enemies }) => enemies.map(({ kind }) => kind);

test("the game's own numbers give each enemy its trait", () => {
  const { goblin, ...others } = NUMBERS.enemies;
  const { troll, dragon, necromancer, rival, ogre, lich, wyrm } = others;
  assert.ok(Object.values(others).every(({ pace }) => pace < goblin.pace));
  assert.ok(troll.armour && troll.regen && dragon.count && rival.shield && rival.charges && rival.radius);
  assert.ok(necromancer.resist && [necromancer, ogre, lich, wyrm].every(({ charges }) => charges));
});

test('a faster enemy is at the castle sooner, harms it, and pays nothing', () => {
  const [slow, fast] = [50, 100].map((pace) => facing('goblin', { pace, harm: 7 }).fight().now);
  assert.ok(Math.abs(slow.turn - 2 * fast.turn) < 4);
  assert.deepEqual([fast.castle.hp, fast.gold], [93, 5005]);
});

test('enemies keep to a winding road rather than cross the fields', () => {
  const { routes } = setUpGame({ map: ['E=..=C', '.=..=.', '.====.'], numbers: { offRoad: 500 } }).now;
  assert.equal(routes[0].length, 10);
});

test('enemies walk round a wall by the very route that was previewed', () => {
  const scene = setUpGame();
  const preview = routesWith(scene.now, 'wall', { x: 5, y: 2 });
  scene.build('wall', 5, 2);
  assert.deepEqual(scene.now.routes, preview);
  const trodden = new Set();
  scene.start().until(({ enemies: [foe], phase }) => {
    if (foe) trodden.add(`${Math.floor(foe.x / 1000)},${Math.floor(foe.y / 1000)}`);
    return phase === 'building';
  });
  const shown = preview[0].map(({ x, y }) => `${x},${y}`);
  assert.ok(!shown.includes('5,2'));
  assert.ok([...trodden].every((cell) => shown.includes(cell)));
  assert.equal(lost(scene.at(5, 2)), 0);
});

for (const kind of ['wall', 'gate']) {
  test(`a ${kind} that seals the way is battered down`, () => {
    const scene = setUpGame({ map: PASS });
    scene.build(kind, 5, 2);
    scene.start().until(() => lost(scene.at(5, 2)) === 50);
    assert.ok(scene.foe.fighting && scene.foe.x < 5000);
    assert.equal(scene.fight().now.castle.hp, 99);
    assert.equal(scene.heard('razed')[0].kind, kind);
  });
}

test('a sealed way is battered at its weakest', () => {
  const scene = setUpGame({ map: ['......', 'E====C', '......'] });
  for (const y of [0, 1]) scene.order('upgrade', { id: scene.build('wall', 3, y), line: 'level' });
  scene.build('wall', 3, 2);
  scene.fight();
  assert.deepEqual(
    scene.now.buildings.map(({ y, hp }) => [y, hp]),
    [
      [0, 200],
      [1, 200],
    ],
  );
});

test('a troll regenerates, up to its full health', () => {
  const scene = facing('troll', { regen: 30 }, { numbers: { towers: { archery: { reload: 9999 } } } });
  scene.build('archery', 1, 1);
  assert.equal(lost(scene.start().step(10).foe), 70);
  assert.equal(lost(scene.step(50).foe), 0);
});

test('a dragon flies straight over walls, wilds and swordsmen, and scorches what it passes', () => {
  const map = ['E.##...C', '=.##...=', '========'];
  const scene = facing('dragon', { count: 1, reach: 1200 }, { map, soldiers: ['swordsman'] });
  scene.build('wall', 1, 0);
  scene.order('rally', { x: 5, y: 0 }).start().step(120);
  assert.ok(scene.foe.flying && scene.foe.y < 1000 && scene.foe.x > 6000);
  assert.equal(lost(scene.foe), 0);
  assert.ok(lost(scene.at(1, 0)) > 0 && lost(scene.now.soldiers[0]) > 0);
});

test('a necromancer raises skeletons, only so many times', () => {
  const scene = facing('necromancer', { charges: 2, period: 30, count: 2 }).start();
  assert.deepEqual(kindsOf(scene.step(29).now), ['necromancer']);
  assert.deepEqual(kindsOf(scene.step(1).now), ['necromancer', 'skeleton', 'skeleton']);
  assert.equal(scene.fight().now.castle.hp, 95);
});

for (const [kind, x, y] of [
  ['farm', 2, 0],
  ['mine', 8, 0],
  ['archery', 5, 3],
]) {
  test(`a rival turns aside to raid a ${kind} near its way, and a goblin does not`, () => {
    const left = (enemy) => {
      const scene = facing(enemy, { charges: 4, radius: 2000, damage: 50, hp: 9000 });
      scene.build(kind, x, y);
      return scene.fight().at(x, y)?.hp;
    };
    assert.deepEqual([left('rival'), left('goblin')], [undefined, 100]);
  });
}

test('a rival gives up a raid after so many blows, and leaves alone what is far or walled off', () => {
  const scene = facing(
    'rival',
    { charges: 3, radius: 2000 },
    { map: ['#f##f#f#', '#.##.#.#', '#.######', 'E======C'] },
  );
  for (const x of [1, 4]) scene.build('farm', x, 0);
  assert.deepEqual(scene.fight().now.buildings.map(lost), [0, 0]);
  const near = facing('rival', { charges: 3, radius: 2000 }, { map: ['#f#f#', '#.#.#', 'E===C'] });
  for (const x of [1, 3]) near.build('farm', x, 0);
  near.build('wall', 1, 1);
  assert.deepEqual(near.fight().now.buildings.map(lost), [0, 30, 0]);
});

test("the ogre's stomp stuns towers and smashes walls", () => {
  const scene = facing('ogre', { hp: 9000, charges: 1, period: 50, lasts: 25, radius: 2000, force: 100 });
  scene.build('archery', 3, 1);
  scene.build('wall', 3, 3);
  scene.build('wall', 9, 3);
  scene.start().hears('trick');
  assert.equal(scene.heard('boss')[0].kind, 'ogre');
  assert.deepEqual(
    scene.now.buildings.map(({ x }) => x),
    [9],
  );
  const before = lost(scene.step(2).foe);
  assert.ok(scene.step(20).at(3, 1).stunned);
  assert.equal(lost(scene.foe), before);
  assert.ok(lost(scene.step(30).foe) > before);
});

test('the lich cannot be harmed while its guard lives, and raises another after a while', () => {
  const enemies = { lich: { hp: 9000, pace: 5, charges: 2, period: 60, count: 2 }, skeleton: { hp: 200 } };
  const scene = setUpGame({ waves: [wave('lich')], numbers: { enemies } });
  scene.start().step(2).build('catapult', 1, 1);
  assert.deepEqual(kindsOf(scene.now), ['lich', 'skeleton', 'skeleton']);
  assert.ok(scene.now.enemies.every(({ dx }) => dx <= 5));
  assert.equal(lost(scene.until(({ enemies }) => !enemies[0].shielded).foe), 0);
  assert.ok(lost(scene.hears('raised', 2).foe) > 0);
  assert.ok(scene.foe.shielded);
});

test('the wyrm splits its fire in the air, lands where catapults reach it, and takes off again', () => {
  const traits = {
    hp: 9000,
    pace: 10,
    reach: 2500,
    count: 3,
    charges: 9,
    period: 50,
    lasts: 40,
    radius: 2000,
    force: 7,
  };
  const scene = facing('wyrm', traits);
  for (const [x, y] of [
    [1, 1],
    [1, 3],
    [2, 1],
  ])
    scene.build('catapult', x, y);
  assert.deepEqual(scene.start().step(1).now.towers.map(lost), [10, 10, 10]);
  assert.deepEqual(scene.hears('trick').now.towers.map(lost), [37, 37, 37]);
  assert.deepEqual([scene.foe.flying, lost(scene.foe)], [false, 0]);
  assert.ok(scene.step(40).foe.flying && lost(scene.foe) > 0);
});

test('the wyrm waits for firm ground to land on', () => {
  const scene = facing('wyrm', { charges: 1, period: 30, lasts: 40 }, { map: ['E~~~..C', '======='] });
  assert.ok(scene.start().hears('trick').foe.x >= 4000);
});
