import { test } from 'node:test';
import { checkGeography } from './geography-check.js';

test('every castle stands on dry land, in its own province', () => {
  checkGeography({ seed: 'a', gridWidth: 160, gridHeight: 100, neutrals: 12 });
});
