import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { restoreGame } from '../../../../src/engine.ts';
import { crowdedGame, order, send, troops } from './support.js';

function busySave() {
  const game = crowdedGame('save');
  order(game, { type: 'upgrade', castle: 0 });
  order(game, { type: 'train', castle: 0, troop: 'knight' });
  send(game, 0, 2, troops(20, 6, 3));
  game.step(5);
  return JSON.parse(game.serialize());
}

function alter(path, value) {
  const save = busySave();
  path.slice(0, -1).reduce((part, key) => part[key], save)[path.at(-1)] = value;
  return JSON.stringify(save);
}

const DAMAGE = [
  ['castles.0.gold', -1],
  ['castles.0.id', 2],
  ['castles.0.owner', 7],
  ['castles.1.x', 12, 'castles'],
  ['castles.0.wounds.knight', 1, 'castles.0.wounds'],
  ['castles.0.queue.0.elapsed', 150, 'castles.0.queue.0'],
  ['armies.0.to', 9],
  ['armies.0.owner', 5],
  ['armies.0.distance', 1, 'armies.0.route'],
  ['armies.0.columns.0.slot', 1e9, 'armies.0.columns'],
  ['numbers.doorRate', 0],
  ['numbers.troops.knight.damage', 0],
  ['dukes.0.out', true, 'dukes.0'],
  ['winner', 0],
  ['minds.random', [0, 0, 0, 0], 'minds'],
  ['minds.timers', [], 'minds'],
];
for (const [path, value, field = path] of DAMAGE) {
  test(`a save with ${path} set to ${JSON.stringify(value)} is refused as damaged`, () => {
    const text = alter(['state', ...path.split('.')], value);
    assert.throws(() => restoreGame(text), { code: 'damaged-save', facts: { field } });
  });
}

test('a save’s keywords may be in any letter case', () => {
  assert.equal(
    restoreGame(alter(['state', 'castles', 0, 'door'], 'WEST')).serialize(),
    JSON.stringify(busySave()),
  );
});

const pathsIn = (value) =>
  Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, part]) => [
    [key],
    ...pathsIn(part).map((rest) => [key, ...rest]),
  ]);

test('a save with any one part replaced is either refused clearly or playable', () => {
  const paths = pathsIn(busySave()).filter((path) => path[1] !== 'start' || path.length < 4);
  const values = fc.oneof(
    fc.nat(9),
    fc.maxSafeInteger(),
    fc.constantFrom(undefined, null, [], {}),
    fc.jsonValue(),
  );
  let played = 0;
  const property = fc.property(fc.constantFrom(...paths), values, (path, value) => {
    let game;
    try {
      game = restoreGame(alter(path, value));
    } catch (error) {
      return assert.equal(error.name, 'DukesError', error.stack);
    }
    for (let round = 0; round < 10; round++) {
      const hint = game.suggest();
      if (hint) order(game, hint);
      game.step(20);
    }
    assert.deepEqual(game.snapshot(), JSON.parse(JSON.stringify(game.snapshot())));
    played++;
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
  assert.ok(played > 20);
});
