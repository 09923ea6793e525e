import { test } from 'node:test';
import { fuzzSizes } from './fuzz-sizes.js';

for (const mode of ['conquest', 'defense', 'dukedom', 'quest']) {
  test(`a save of ${mode} with other numbers and sizes is refused by name, or plays within bounded work`, () =>
    fuzzSizes(`${mode}-1`, 12));
}
