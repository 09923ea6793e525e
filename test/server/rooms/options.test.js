import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import * as v from 'valibot';
import { MATCHES } from '../../../src/server/catalog.ts';
import { optionsSchema, resolveOptions } from '../../../src/server/rooms/options.ts';

test('whatever is requested, the options are within the limits and a game can be created from them', () => {
  const amount = fc.oneof(fc.integer({ min: -5, max: 120 }), fc.double({ noNaN: true, min: -1e9, max: 1e9 }));
  const names = ['players', 'seats', 'gridWidth', 'gridHeight', 'neutrals', 'turnDuration'];
  const options = fc.record(Object.fromEntries(names.map((name) => [name, amount])), { requiredKeys: [] });
  const holds = (match, requested) => {
    const terms = resolveOptions(MATCHES[match], requested);
    const { rules, setup } = MATCHES[match];
    const state = rules.create(setup(terms, 'seed', Array(terms.players).fill('Duke')));
    assert.equal(rules.open(state, () => {}).humans.length, terms.players);
    if (match !== 'conquest') return;
    assert.ok(Math.max(terms.gridWidth, terms.gridHeight) <= 400);
    assert.ok(terms.neutrals <= 100 && terms.turnDuration >= 10);
  };
  fc.assert(fc.property(fc.constantFrom(...Object.keys(MATCHES)), options, holds), {
    seed: 1,
    numRuns: 200,
  });
});

test('a small map may be played fast, and a crowded one may not', () => {
  const options = { gridWidth: 400, gridHeight: 400, turnDuration: 10 };
  assert.equal(resolveOptions(MATCHES.conquest, options).turnDuration, 10);
  assert.equal(resolveOptions(MATCHES.conquest, { ...options, neutrals: 1000 }).turnDuration, 204);
});

test('a turn is longer for each master that could be seated, and among more castles', () => {
  const shortest = (options) =>
    resolveOptions(MATCHES.conquest, { difficulty: 'master', turnDuration: 10, ...options }).turnDuration;
  assert.equal(shortest({ seats: 2 }), 10);
  assert.equal(shortest({ seats: 4 }), 20);
  assert.equal(shortest({ seats: 16, neutrals: 0 }), 140);
  assert.equal(shortest({ seats: 16, neutrals: 0, players: 8 }), 140);
  assert.equal(shortest({ seats: 16, neutrals: 100, gridWidth: 400, gridHeight: 400 }), 1015);
  assert.equal(shortest({ seats: 16, neutrals: 0, difficulty: 'hard' }), 10);
});

test("an option in a kind's table is checked, defaulted and kept in range, and any other is dropped", () => {
  const options = {
    lances: { min: 1, max: 9, default: 3 },
    ground: { choices: ['dry', 'wet'], default: 'dry' },
  };
  const kind = { name: 'joust', mode: 'joust', players: { min: 2, max: 4 }, options };
  const resolve = (given) => resolveOptions({ kind }, v.parse(optionsSchema(kind), given));
  assert.deepEqual(resolve({ moat: 1 }), { players: 2, seed: null, lances: 3, ground: 'dry' });
  const chosen = { seed: 'a', ground: 'wet' };
  assert.deepEqual(resolve({ ...chosen, players: 9, lances: 0 }), { ...chosen, players: 4, lances: 1 });
  for (const given of [{ lances: 'many' }, { ground: 'icy' }])
    assert.throws(() => resolve(given), v.ValiError);
});
