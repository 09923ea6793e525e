import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../../../../src/engine.ts';
import { Geography } from '../../../../../src/games/conquest/ui/map/geography.ts';

function encloses(outline, [x, y]) {
  const crossings = outline.filter(([fromX, fromY], index) => {
    const [toX, toY] = outline[(index + 1) % outline.length];
    return fromY > y !== toY > y && x < fromX + ((toX - fromX) * (y - fromY)) / (toY - fromY);
  });
  return crossings.length % 2 === 1;
}

test('every castle stands on dry land, in its own province', () => {
  for (const [gridWidth, gridHeight, neutrals] of [
    [40, 40, 0],
    [160, 100, 12],
    [300, 110, 20],
    [10000, 40, 20],
    [3000, 3000, 60],
  ]) {
    for (const seed of 'abcd') {
      const options = { seed, gridWidth, gridHeight, neutrals, dukes: ['human', 'classic'] };
      const geography = new Geography(createGame('conquest', options).snapshot());
      geography.sites.forEach((site, id) => {
        const where = `castle ${id} of ${JSON.stringify(options)}`;
        assert.ok(encloses(geography.coast, site), `at sea: ${where}`);
        assert.ok(
          encloses(
            geography.province(id).flatMap(({ points }) => points),
            site,
          ),
          `abroad: ${where}`,
        );
      });
    }
  }
});
