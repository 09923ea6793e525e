import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { fuzzSizes } from './fuzz-sizes.js';

for (const file of readdirSync(new URL('samples', import.meta.url))) {
  test(`${file} with other numbers and sizes is refused by name, or plays within bounded work`, () =>
    fuzzSizes(file.replace('.json', ''), file.includes('replay') ? 10 : 60));
}
