import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createGame, exportReplay, restoreGame } from '../../../../src/engine.ts';
import { MISSIONS } from '../../../../src/games/defense/content/missions.ts';
import { usualProgress } from '../../../../src/games/defense/rules/progress.ts';
import { mixedBattle, moves, play } from './mixed-battle.js';
import { setUpGame, stateOf } from './support.js';

const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 7, numRuns });

test('a game that is saved and restored at any moment plays on identically', () => {
  check(10, moves, (list) => {
    const { game } = mixedBattle();
    let copy = restoreGame(game.serialize());
    list.forEach((move, index) => {
      assert.deepEqual(play(copy, move), play(game, move));
      if (index % 4 === 0) copy = restoreGame(copy.serialize());
    });
    assert.equal(copy.serialize(), game.serialize());
    assert.deepEqual(copy.snapshot(), game.snapshot());
  });
});

test('a replay shows what the game showed, after a seek to any position', () => {
  check(10, moves, (list) => {
    const { game } = mixedBattle();
    const seen = new Map();
    for (const move of list) {
      play(game, move);
      seen.set(game.turn, game.snapshot());
    }
    const replay = restoreGame(exportReplay(game));
    for (const [turn, snapshot] of [...seen].reverse()) {
      replay.tape.seek(turn);
      assert.deepEqual(replay.snapshot(), snapshot);
    }
  });
});

test('a replay that never calls its wave is refused', () => {
  const file = JSON.parse(exportReplay(setUpGame().start().step(9).game));
  assert.throws(() => restoreGame(JSON.stringify({ ...file, commands: [] })), { code: 'damaged-save' });
});

test('whatever is built, sold and ordered, every battle ends', () => {
  check(15, moves, (list) => {
    const scene = mixedBattle();
    for (const move of list) play(scene.game, move);
    if (!scene.game.over) scene.fight();
  });
});

test('no orders of a building phase make a profit, and undoing them all restores the state', () => {
  check(20, moves, (list) => {
    const scene = mixedBattle();
    while (scene.now.undoable) scene.order('undo');
    const [before, { gold, food }] = [stateOf(scene.game), scene.now];
    for (const move of list.filter(({ type }) => type && type !== 'startWave')) {
      play(scene.game, move);
      assert.ok(scene.now.gold <= gold && scene.now.food <= food);
    }
    while (scene.now.undoable) scene.order('undo');
    assert.deepEqual(stateOf(scene.game), before);
  });
});

test('an order with any field malformed is refused, and never throws', () => {
  const { game } = mixedBattle().start().step(30);
  const field = fc.constantFrom('type', 'kind', 'x', 'y', 'id', 'line', 'hero', 'power');
  const odd = fc.oneof(
    fc.constantFrom(NaN, 0.5, '__proto__', '1', 1n, Symbol(), Object.create(null)),
    fc.object(),
  );
  const valid = [
    { type: 'build', kind: 'wall', x: 9, y: 4 },
    { type: 'upgrade', id: game.snapshot().towers[0].id, line: 'range' },
    { type: 'recruit', kind: 'mage' },
    { type: 'summon', hero: 'ranger' },
    { type: 'cast', power: 'heal', x: 1, y: 1 },
  ];
  check(400, fc.constantFrom(...valid), field, odd, (order, key, value) => {
    if (key in order) assert.equal(game.dispatch({ ...order, [key]: value }).reason, 'bad-command');
  });
});

test('a snapshot is untouched by later play', () => {
  const scene = mixedBattle().start().step(60);
  const { now } = scene;
  const copy = structuredClone(now);
  scene.fight();
  assert.deepEqual(now, copy);
});

test('every mission starts in a state that the reader accepts, with a way from each entry', () => {
  for (const mission of [...MISSIONS.map((_, index) => index + 1), 'endless']) {
    const game = createGame('defense', { seed: 1, mission });
    const { routes, castle } = restoreGame(game.serialize()).snapshot();
    for (const route of routes) assert.deepEqual(route.at(-1), { x: castle.x, y: castle.y });
  }
});

test('without progress a mission has the usual, and with it only what is given', () => {
  const text = (progress) => createGame('defense', { seed: 1, mission: 8, progress }).serialize();
  assert.equal(text(), text(usualProgress(8)));
  assert.ok(Object.values(restoreGame(text({})).snapshot().bonus).every((bonus) => !bonus));
});

for (const [field, options] of [
  ['mission', { mission: 0 }],
  ['mission', { mission: 'last' }],
  ['difficulty', { difficulty: 'brutal' }],
  ['progress', { progress: [] }],
  ['progress.tech.0', { progress: { tech: ['constructor'] } }],
  ['progress.heroes.ranger', { progress: { heroes: { ranger: 1e300 } } }],
  ['progress.heroes.jester', { progress: { heroes: { jester: 1 } } }],
]) {
  test(`${JSON.stringify(options)} is refused by naming "${field}"`, () => {
    assert.throws(
      () => createGame('defense', options),
      (error) => error.facts.field === field,
    );
  });
}

for (const [path, value, named = path] of [
  ['map.0', '...', 'map'],
  ['waves.0.groups.0.entry', 5, 'waves.0.groups'],
  ['wave', 99],
  ['numbers.enemies.troll.pace', 0],
  ['kingdoms.0.gold', -1],
  ['kingdoms.0.field', 1],
  ['kingdoms.0.rally.x', 99, 'kingdoms.0.rally'],
  ['kingdoms.0.army.0.hp', 9999, 'kingdoms.0.army.0'],
  ['fields.0.castle.hp', 0, 'fields.0.castle'],
  ['fields.0.buildings.0.seat', 1, 'fields.0.buildings.0'],
  ['fields.0.buildings.0.levels', {}, 'fields.0.buildings.0'],
  ['fields.0.enemies.0.x', -5, 'fields.0.enemies.0'],
  ['fields.0.enemies.0.id', 1, 'fields.0.enemies.0'],
  ['fields.0.history', []],
]) {
  test(`a save with a damaged "${path}" is refused by naming "${named}"`, () => {
    const save = JSON.parse(mixedBattle().start().step(20).game.serialize());
    const keys = path.split('.');
    keys.slice(0, -1).reduce((inner, key) => inner[key], save.state)[keys.at(-1)] = value;
    assert.throws(() => restoreGame(JSON.stringify(save)), { code: 'damaged-save', facts: { field: named } });
  });
}
