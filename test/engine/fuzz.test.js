import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createGame, restoreGame } from '../../src/engine.ts';
import { DukesError } from '../../src/engine/error.ts';
import { decodeText } from '../../src/engine/text.ts';
import { mixedBattle } from '../games/defense/rules/mixed-battle.js';

const scenario = {
  mode: 'conquest',
  seed: 'fuzz',
  dukes: ['human', 'classic'],
  castles: [
    { x: 10, y: 50, door: 'east', owner: 0, gold: 3000, troops: { spearman: 9, knight: 3 } },
    { x: 90, y: 50, door: 'west', owner: 1, level: 2, name: 'Montclair' },
    { x: 50, y: 20, owner: null },
  ],
};
const game = createGame('conquest', scenario);
game.dispatch({ type: 'upgrade', castle: 0 });
game.dispatch({ type: 'send', from: 0, to: 1, troops: { spearman: 9, knight: 1 } });
game.step(12);

const pathsIn = (value) =>
  typeof value === 'object' && value
    ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
    : [];

function refusedOrPlayable(text) {
  let opened;
  try {
    opened = restoreGame(text);
  } catch (error) {
    return assert.ok(error instanceof DukesError, error);
  }
  for (const type of ['undo', 'undo', 'undo', 'startWave']) opened.dispatch({ type });
  opened.step(25);
  opened.snapshot();
  opened.suggest();
  const saved = opened.serialize();
  assert.equal(restoreGame(saved).serialize(), saved);
}

const oddValue = fc.oneof(
  fc.integer({ min: -2, max: 200 }),
  fc.constantFrom(undefined, null, 0.5, 1e6, 1e12, 2 ** 53 - 1, 1e300, '', '__proto__', [], {}),
  fc.jsonValue({ maxDepth: 2 }),
);

const texts = {
  scenario: JSON.stringify(scenario),
  save: game.serialize(),
  'defense save': mixedBattle().game.serialize(),
  'defense save in mid-wave': mixedBattle()
    .start()
    .step(45)
    .order('cast', { power: 'heal', x: 8, y: 2 })
    .game.serialize(),
};

for (const [kind, text] of Object.entries(texts)) {
  test(`a ${kind} with any value changed is refused by name, or plays and saves again`, () => {
    const paths = fc.constantFrom(...pathsIn(JSON.parse(text)));
    const property = fc.property(paths, oddValue, (path, value) => {
      const content = JSON.parse(text);
      path.slice(0, -1).reduce((inner, key) => inner[key], content)[path.at(-1)] = value;
      refusedOrPlayable(JSON.stringify(content));
    });
    fc.assert(property, { seed: 3, numRuns: 600 });
  });

  test(`a ${kind} with any bytes changed is refused by name, or plays and saves again`, () => {
    const bytes = Buffer.from(text);
    const property = fc.property(
      fc.nat(bytes.length),
      fc.nat(4),
      fc.uint8Array({ maxLength: 3 }),
      (at, cut, noise) =>
        refusedOrPlayable(
          decodeText(Buffer.concat([bytes.subarray(0, at), noise, bytes.subarray(at + cut)])),
        ),
    );
    fc.assert(property, { seed: 3, numRuns: 500 });
  });
}
