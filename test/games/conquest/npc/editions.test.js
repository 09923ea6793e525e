import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createGame, restoreGame } from '../../../../src/engine.ts';

const sample = (name) =>
  readFileSync(new URL(`../../../engine/samples/${name}.json`, import.meta.url), 'utf8');

function digestAfter(game, turns) {
  game.step(turns);
  return createHash('sha256').update(game.serialize()).digest('hex').slice(0, 16);
}

// Each digest was taken by the release that wrote the sample. If one fails, a level now plays differently: keep
// the old play for old games, as first-edition.ts does, and raise EDITION.
for (const [name, digest] of Object.entries({
  'conquest-levels-original-1': '786125727a16d309',
  'conquest-levels-siege-1': '940de0daab073163',
  'conquest-levels-original-2': '75daa8dbb625e6ac',
  'conquest-levels-siege-2': '8324d3c280234281',
})) {
  test(`the frozen ${name} plays on exactly as it did in its own release`, () => {
    const game = restoreGame(sample(name));
    assert.equal(game.serialize(), sample(name));
    assert.equal(digestAfter(game, 1500), digest);
  });
}

test('a new game against classic dukes is exactly that of the first release', () => {
  const game = createGame('conquest', { seed: 'first', dukes: ['human', 'classic', 'classic'] });
  assert.equal(digestAfter(game, 1500), '39d48fdba68e4f37');
});
