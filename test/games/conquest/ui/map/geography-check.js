import assert from 'node:assert/strict';
import { createGame } from '../../../../../src/engine.ts';
import { Island } from '../../../../../src/games/conquest/ui/map/island.ts';

function encloses(outline, [x, y]) {
  const crossings = outline.filter(([fromX, fromY], index) => {
    const [toX, toY] = outline[(index + 1) % outline.length];
    return fromY > y !== toY > y && x < fromX + ((toX - fromX) * (y - fromY)) / (toY - fromY);
  });
  return crossings.length % 2 === 1;
}

/** Checks that each castle of a map lies inside the coast, and inside its own province. */
export function checkGeography(options) {
  const game = createGame('conquest', { ...options, dukes: ['human', 'classic'] });
  const geography = new Island(game.snapshot());
  geography.sites.forEach((site, id) => {
    const where = `castle ${id} of ${JSON.stringify(options)}`;
    const border = geography.province(id).flatMap(({ points }) => points);
    assert.ok(encloses(geography.coast, site), `at sea: ${where}`);
    assert.ok(encloses(border, site), `outside its province: ${where}`);
  });
}
