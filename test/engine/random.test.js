import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRandom, resumeRandom } from '../../src/engine/random.ts';

const draws = (random) => Array.from({ length: 20 }, () => random.int(0, 1e6));

test('a generator resumed from JSON draws on as the first would', () => {
  const random = createRandom('a');
  draws(random);
  assert.deepEqual(draws(resumeRandom(JSON.parse(JSON.stringify(random.state())))), draws(random));
});

test('neighbouring seeds spread their first draws evenly, bounds included', () => {
  const counts = Array(6).fill(0);
  for (let seed = 0; seed < 6000; seed++) counts[createRandom(`${seed}`).int(1, 6) - 1]++;
  assert.ok(
    counts.every((count) => count > 900 && count < 1100),
    `${counts}`,
  );
});

test('shuffling gives every order and leaves the list alone', () => {
  const random = createRandom('');
  const items = Object.freeze([1, 2, 3]);
  assert.equal(new Set(Array.from({ length: 100 }, () => random.shuffle(items).join())).size, 6);
});
