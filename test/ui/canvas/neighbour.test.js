import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { neighbour } from '../../../src/ui/canvas/neighbour.ts';

const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];

test('an arrow leads to the nearest point on its side, or nowhere', () => {
  const points = [
    [0, 0],
    [-5, 1],
    [9, 2],
    [20, 0],
    [1, -7],
  ];
  assert.deepEqual(
    ARROWS.map((arrow) => neighbour(points, 0, arrow)),
    [1, 2, 4, 0],
  );
});

test('arrows reach every point from any other', () => {
  const place = fc.tuple(fc.nat(12), fc.nat(12));
  const reachesAll = (points) => {
    const reached = new Set([0]);
    for (const from of reached) for (const arrow of ARROWS) reached.add(neighbour(points, from, arrow));
    return reached.size === points.length;
  };
  const layouts = fc.uniqueArray(place, { selector: String, minLength: 1, maxLength: 40, size: 'max' });
  fc.assert(fc.property(layouts, reachesAll), { seed: 1, numRuns: 500 });
});
