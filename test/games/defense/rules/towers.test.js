import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rangeAt, statsOf, upgradesOf } from '../../../../src/games/defense/rules/preview.ts';
import { lost, setUpGame, wave } from './support.js';

/** A tower that fires once, just after its shot has landed. */
function oneShot(tower, { kind = 'goblin', count = 1, every, ...traits } = {}) {
  const numbers = { towers: { [tower]: { reload: 9999 } }, enemies: { [kind]: traits } };
  const scene = setUpGame({ numbers, waves: [wave(kind, count, every)] });
  scene.build(tower, 4, 1);
  return scene.start().hears('hit');
}

test('arrows are stopped in part by armour, and again by a shield', () => {
  assert.equal(lost(oneShot('archery').foe), 100);
  assert.equal(lost(oneShot('archery', { armour: 40 }).foe), 60);
  assert.equal(lost(oneShot('archery', { kind: 'rival', armour: 40, shield: 50 }).foe), 30);
});

test('magic ignores armour and shields, but can be resisted', () => {
  assert.equal(lost(oneShot('magic', { armour: 90, shield: 90 }).foe), 100);
  assert.equal(lost(oneShot('magic', { kind: 'necromancer', resist: 60 }).foe), 40);
});

test('magic slows for a while', () => {
  const scene = oneShot('magic').step(1);
  assert.deepEqual([scene.foe.slowed, scene.foe.dx], [true, 25]);
  scene.step(30);
  assert.deepEqual([scene.foe.slowed, scene.foe.dx], [false, 50]);
});

test('a stone is lobbed ahead of its target, and bursts on all around', () => {
  const scene = oneShot('catapult', { count: 3, shield: 90 });
  assert.deepEqual(scene.now.enemies.map(lost), [100, 100, 100]);
  const alone = oneShot('catapult');
  assert.ok(Math.abs(alone.heard('hit')[0].x - alone.foe.x) <= 60);
  assert.deepEqual(oneShot('catapult', { count: 2, every: 40 }).now.enemies.map(lost), [100, 0]);
});

test('the fire cannon sets a crowd burning, through armour, until the fire dies', () => {
  const scene = oneShot('cannon', { count: 3, armour: 50 });
  assert.ok(scene.now.enemies.every(({ burning }) => burning));
  assert.deepEqual(scene.step(60).now.enemies.map(lost), [80, 80, 80]);
  assert.ok(!scene.foe.burning);
});

test('poison ticks through armour, and stops regeneration while it lasts', () => {
  const scene = oneShot('poison', { kind: 'troll', armour: 100, regen: 5 });
  assert.ok(scene.foe.poisoned);
  assert.equal(lost(scene.until(({ enemies }) => !enemies[0].poisoned).foe), 30);
  assert.equal(lost(scene.step(20).foe), 20);
});

test('a poison tower turns to those who are not yet poisoned', () => {
  const scene = setUpGame({ numbers: { towers: { poison: { reload: 8 } } }, waves: [wave('goblin', 2)] });
  scene.build('poison', 4, 1);
  assert.ok(
    scene
      .start()
      .hears('hit', 3)
      .now.enemies.every(({ poisoned }) => poisoned),
  );
});

test('lightning leaps from one to the next, weaker each time, and no further than it can', () => {
  const wounds = (every) => oneShot('lightning', { count: 4, every }).now.enemies.map(lost);
  assert.deepEqual(wounds(12), [100, 50, 25, 0]);
  assert.deepEqual(wounds(45).slice(0, 2), [100, 0]);
});

for (const [tower, reaches] of Object.entries({
  archery: 1,
  magic: 1,
  catapult: 0,
  cannon: 0,
  poison: 1,
  lightning: 1,
})) {
  test(`the ${tower} tower ${reaches ? 'reaches' : 'cannot reach'} a dragon`, () => {
    const scene = setUpGame({ waves: [wave('dragon')] });
    scene.build(tower, 4, 1);
    assert.equal(lost(scene.start().step(120).foe) > 0, !!reaches);
  });
}

test('a tower shoots whoever in range is nearest the castle', () => {
  const scene = setUpGame({ waves: [wave('goblin', 3, 15)] })
    .start()
    .step(90);
  scene.build('archery', 4, 1);
  assert.deepEqual(scene.hears('hit').now.enemies.map(lost), [100, 0, 0]);
});

test('range, damage and speed are upgraded apart, by just what was previewed', () => {
  const fire = (line) => {
    const scene = setUpGame({ numbers: { enemies: { goblin: { hp: 9000, pace: 10 } } } });
    const id = scene.build('archery', 1, 1);
    const offer = upgradesOf(scene.now, id).find((it) => it.line === line);
    if (line) scene.order('upgrade', { id, line });
    scene.start().step(40);
    const shown = offer && [offer.now, offer.next, offer.cost.gold];
    return [scene.at(1, 1).range, scene.heard('hit').length, lost(scene.foe), shown];
  };
  assert.deepEqual(fire(), [2000, 2, 200, undefined]);
  assert.deepEqual(fire('range'), [4000, 2, 200, [2, 4, 50]]);
  assert.deepEqual(fire('damage'), [2000, 2, 400, [100, 200, 50]]);
  assert.deepEqual(fire('speed'), [2000, 4, 400, [1, 2, 50]]);
  assert.deepEqual(statsOf(setUpGame().now, 'catapult'), { damage: 100, range: 2, speed: 1, air: false });
});

test('the best watchtower nearby extends a range, and more so when strengthened', () => {
  const scene = setUpGame();
  const ranges = () => scene.now.towers.map(({ range }) => range);
  const id = scene.build('watchtower', 3, 1);
  scene.build('watchtower', 4, 0);
  assert.equal(rangeAt(scene.now, 'archery', { x: 4, y: 1 }), 2500);
  scene.build('archery', 4, 1);
  scene.build('archery', 3, 3);
  assert.deepEqual(ranges(), [2500, 2000]);
  scene.order('upgrade', { id, line: 'level' });
  assert.deepEqual(ranges(), [3000, 3000]);
  scene.order('sell', { id });
  assert.deepEqual(ranges(), [2500, 2000]);
});
