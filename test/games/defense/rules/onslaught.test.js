import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { createGame, restoreGame } from '../../../../src/engine.ts';
import { lost, MEADOW, PASS, setUpGame, stateOf, wave } from './support.js';

const ONSLAUGHT = { charge: 100, ward: 20, stops: 75 };

function onslaught({ edit, ...options } = {}) {
  return setUpGame({
    map: PASS,
    ...options,
    edit(state) {
      state.numbers.onslaught = ONSLAUGHT;
      edit?.(state);
    },
  });
}
const speedOf = ({ dx, dy }) => Math.round(Math.hypot(dx, dy) / 10) * 10;
const firstWound = (scene) => lost(scene.start().until(({ enemies }) => enemies.some(lost)).foe);

test('an enemy charges until a wall stops it, and walks from then on', () => {
  const scene = onslaught();
  scene.build('wall', 3, 2);
  scene.start().step(5);
  assert.deepEqual([scene.foe.charging, speedOf(scene.foe)], [true, 100]);
  scene.hears('razed').step(5);
  assert.deepEqual([scene.foe.charging, speedOf(scene.foe)], [undefined, 50]);
});

test('a soldier holds an enemy only once a gate has stopped its charge', () => {
  const breaches = (gate) => {
    const scene = onslaught({
      soldiers: ['knight'],
      numbers: { fighters: { knight: { hp: 9000, damage: 50 } } },
    });
    if (gate) scene.build('gate', 3, 2);
    return scene.fight().heard('breach').length;
  };
  assert.deepEqual([breaches(false), breaches(true)], [1, 0]);
});

test('raiding a farm does not end a charge', () => {
  const numbers = { enemies: { rival: { charges: 1, radius: 3000 } } };
  const scene = onslaught({ map: MEADOW, numbers, waves: [wave('rival')] });
  scene.build('farm', 2, 0);
  assert.ok(scene.start().until(() => lost(scene.at(2, 0))).foe.charging);
});

test('a ward stops its share of a tower’s damage', () => {
  const scene = onslaught();
  scene.build('magic', 1, 1);
  assert.equal(firstWound(scene), 25);
});

test('soldiers wear a ward down, and then towers do their whole damage', () => {
  const scene = onslaught({ soldiers: ['archer'], numbers: { buildings: { gate: { hp: 9000 } } } });
  scene.build('gate', 8, 2);
  assert.equal(firstWound(scene), 100);
  assert.ok(scene.foe.warded);
  scene.until(() => lost(scene.foe) === 200);
  assert.ok(!scene.foe.warded);
  scene.build('magic', 7, 1);
  assert.equal(lost(scene.until(() => lost(scene.foe) > 200).foe), 300);
});

test('heroes and powers strike through a ward, and leave it whole', () => {
  const scene = onslaught({ numbers: { powers: { arrows: { force: 150 } } } }).order('summon', {
    hero: 'ranger',
  });
  scene.start().step(1).order('cast', { power: 'arrows', x: 0, y: 2 }).step(20);
  assert.deepEqual([lost(scene.foe), scene.foe.warded], [300, true]);
  scene.until(() => lost(scene.foe) > 300);
  assert.deepEqual([lost(scene.foe), scene.foe.warded], [400, true]);
});

test('fliers neither charge nor have wards', () => {
  const { foe } = onslaught({ waves: [wave('dragon')] })
    .start()
    .step(5);
  assert.deepEqual([foe.charging, foe.warded, speedOf(foe)], [undefined, undefined, 50]);
});

test('walls and gates are built and repaired between waves only, and towers at any time', () => {
  const scene = onslaught({ numbers: { buildings: { gate: { hp: 9000 } } } });
  const id = scene.build('gate', 2, 2);
  scene.start().until(() => lost(scene.at(2, 2)));
  const orders = [
    { type: 'repair', id },
    ...['wall', 'gate'].map((kind) => ({ type: 'build', kind, x: 6, y: 2 })),
  ];
  for (const order of orders)
    assert.deepEqual(scene.game.dispatch(order), { ok: false, reason: 'in-battle' });
  scene.build('magic', 1, 1);
  scene.fight().order('repair', { id });
});

test('a mission on hard has the onslaught and quicker powers, and is saved in mid-charge', () => {
  const [hard, normal] = ['hard', 'normal'].map((difficulty) =>
    createGame('defense', { seed: 'a', mission: 4, difficulty }),
  );
  assert.equal(hard.snapshot().powers[0].period * 2, normal.snapshot().powers[0].period);
  hard.dispatch({ type: 'startWave' });
  hard.step(60);
  assert.ok(hard.snapshot().enemies.some(({ warded, charging }) => warded && charging));
  const restored = restoreGame(hard.serialize());
  for (const game of [hard, restored]) game.step(300);
  assert.equal(restored.serialize(), hard.serialize());
});

// Pages of the first release read these states with a strict schema, and endless is ranked.
for (const [options, digest] of [
  [{ mission: 'endless' }, '457a1fc0d426'],
  [{ mission: 'endless', difficulty: 'hard' }, '4ab2e88ef893'],
  [{ mission: 'endless', difficulty: 'easy', players: 3 }, '228feb2b6b8b'],
  [{ mission: 'endless', duel: true }, '4a771fa546f2'],
  [{ mission: 5 }, '443d3ac4c85f'],
]) {
  test(`${JSON.stringify(options)} has the very states that it had in the first release`, () => {
    const game = createGame('defense', { seed: 'a', ...options });
    const hash = createHash('sha256').update(JSON.stringify(stateOf(game)));
    game.dispatch({ type: 'build', kind: 'magic', x: 4, y: 2 });
    for (const seat of game.humans) game.dispatch({ type: 'startWave', seat });
    game.step(400);
    assert.equal(
      hash
        .update(JSON.stringify(stateOf(game)))
        .digest('hex')
        .slice(0, 12),
      digest,
    );
  });
}
