import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { doorstep, findRoad } from '../../../../src/games/conquest/rules/routes.ts';
import { DOORS } from '../../../../src/games/conquest/rules/types.ts';

const SIDE = 56;
const covers = ({ x, y }, column, row) => column >= x && column < x + 7 && row >= y && row < y + 7;

function floodDistance(castles, from, to, side = SIDE) {
  const queue = [[...doorstep(castles[from]), 0]];
  const seen = new Set();
  for (const [x, y, steps] of queue) {
    if (covers(castles[to], x, y)) return steps;
    const key = x * 1000 + y;
    if (Math.min(x, y) < -1 || Math.max(x, y) > side || seen.has(key)) continue;
    seen.add(key);
    if (castles.some((castle) => covers(castle, x, y))) continue;
    queue.push([x + 1, y, steps + 1], [x - 1, y, steps + 1], [x, y + 1, steps + 1], [x, y - 1, steps + 1]);
  }
}

const site = fc.noBias(
  fc.record({ x: fc.nat(SIDE - 7), y: fc.nat(SIDE - 7), door: fc.constantFrom(...DOORS) }),
);
const apart = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) > 7;
const crowdedMaps = fc
  .array(site, { minLength: 120, maxLength: 120 })
  .map((sites) =>
    sites.reduce((kept, next) => (kept.every((one) => apart(one, next)) ? [...kept, next] : kept), []),
  );

test('a road is as short as a flood fill finds, and crosses no castle', () => {
  const property = fc.property(crowdedMaps, (castles) => {
    for (const [from, to] of [
      [0, 1],
      [2, 3],
      [castles.length - 1, 0],
    ]) {
      const { route, distance } = findRoad(castles, from, to);
      assert.equal(distance, floodDistance(castles, from, to));
      assert.ok(covers(castles[to], ...route.at(-1)));
      route.slice(1).forEach(([x, y], leg) => {
        const [startX, startY] = route[leg];
        for (let part = 0; part < 1; part += 1 / 32) {
          const cell = [Math.round(startX + (x - startX) * part), Math.round(startY + (y - startY) * part)];
          assert.ok(castles.every((castle, id) => id === to || !covers(castle, ...cell)));
        }
      });
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a road through hundreds of packed castles is still a shortest one', () => {
  const castles = Array.from({ length: 400 }, (_, index) => {
    const row = Math.floor(index / 20);
    return { x: 8 * (index % 20) + 4 * (row % 2), y: 8 * row, door: 'south' };
  });
  for (const [from, to] of [
    [0, 399],
    [10, 390],
  ])
    assert.equal(findRoad(castles, from, to).distance, floodDistance(castles, from, to, 170));
});

test('a road over open ground is one straight line', () => {
  const castles = [
    { x: 10, y: 10, door: 'east' },
    { x: 60, y: 40, door: 'east' },
  ];
  assert.deepEqual(findRoad(castles, 0, 1), {
    route: [
      [17, 13],
      [60, 40],
    ],
    distance: 70,
  });
});
