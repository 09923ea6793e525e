import assert from 'node:assert/strict';
import { test } from 'node:test';
import { worstCases } from '../bench/worst-cases.js';
import { countWork, MOST_WORK } from './work.js';

const { orders, files } = worstCases(await import('../../src/engine.ts'));

for (const [name, prepare] of Object.entries({ ...orders, ...files })) {
  test(`${name}, at ten times that size, is bounded work`, (t) => {
    const work = countWork(prepare(10));
    t.diagnostic(`${work} blocks`);
    assert.ok(work > 0 && work < MOST_WORK, `${work}`);
  });
}
