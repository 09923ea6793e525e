import { test } from 'node:test';
import { checkGeography } from './geography-check.js';

const MAPS = [
  { gridWidth: 40, gridHeight: 40, neutrals: 0 },
  { gridWidth: 160, gridHeight: 100, neutrals: 12 },
  { gridWidth: 300, gridHeight: 110, neutrals: 20 },
  { gridWidth: 10000, gridHeight: 40, neutrals: 20 },
  { gridWidth: 3000, gridHeight: 3000, neutrals: 60 },
];

test('on maps of any shape, every castle stands on dry land, in its own province', () => {
  for (const map of MAPS) for (const seed of 'abcd') checkGeography({ ...map, seed });
});
