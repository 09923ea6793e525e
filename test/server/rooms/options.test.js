import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { MATCHES } from '../../../src/server/catalog.ts';
import { resolveOptions } from '../../../src/server/rooms/options.ts';

test('whatever is wished for, the terms are within the limits and a game can be laid out on them', () => {
  const amount = fc.oneof(fc.integer({ min: -5, max: 120 }), fc.double({ noNaN: true, min: -1e9, max: 1e9 }));
  const names = ['players', 'seats', 'gridWidth', 'gridHeight', 'neutrals', 'turnDuration'];
  const wishes = fc.record(Object.fromEntries(names.map((name) => [name, amount])), { requiredKeys: [] });
  const holds = (match, wished) => {
    const terms = resolveOptions(MATCHES[match], wished);
    const { rules, setup } = MATCHES[match];
    const state = rules.create(setup(terms, 'seed', Array(terms.players).fill('Duke')));
    assert.equal(rules.open(state, () => {}).humans.length, terms.players);
    if (match !== 'conquest') return;
    assert.ok(Math.max(terms.gridWidth, terms.gridHeight) <= 400);
    assert.ok(terms.neutrals <= 100 && terms.turnDuration >= 10);
  };
  fc.assert(fc.property(fc.constantFrom(...Object.keys(MATCHES)), wishes, holds), {
    seed: 1,
    numRuns: 200,
  });
});

test('a small map may be played fast, and a crowded one may not', () => {
  const wishes = { gridWidth: 400, gridHeight: 400, turnDuration: 10 };
  assert.equal(resolveOptions(MATCHES.conquest, wishes).turnDuration, 10);
  assert.equal(resolveOptions(MATCHES.conquest, { ...wishes, neutrals: 1000 }).turnDuration, 204);
});
