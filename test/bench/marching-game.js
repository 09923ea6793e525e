import assert from 'node:assert/strict';
import { createGame, sum } from './measure.js';

const ROUTES = 25;

export const count = (troops) => sum(Object.values(troops));
export const marching = ({ armies }) => sum(armies.map((army) => count(army.marching)));

/**
 * A game in which four dukes have sent `troops` across the map, on 25 routes between castles of their own, and
 * the last has just passed its door. A fifth are knights, and a fifth catapults. With `orders`, each route's
 * troops leave in that many bands, with a gap after each.
 */
export function marchingGame({ troops, width, height, orders = 1 }) {
  const fifth = troops / ROUTES / 5;
  const share = (parts) => ({
    spearman: (3 * fifth) / parts,
    knight: fifth / parts,
    catapult: fifth / parts,
  });
  const lane = (index) => 20 + Math.floor(((index % ROUTES) * (height - 47)) / (ROUTES - 1));
  const castles = Array.from({ length: ROUTES }, (_, route) => [
    { x: 20, y: lane(route), door: 'east', owner: route % 4, troops: share(1) },
    { x: width - 27, y: lane(route + 1), door: 'west', owner: route % 4 },
  ]).flat();
  const dukes = Array(4).fill('human');
  const game = createGame('conquest', {
    seed: 'bench',
    gridWidth: width,
    gridHeight: height,
    dukes,
    castles,
  });
  for (let order = 0; order < orders && troops; order++) {
    for (let from = 0; from < castles.length; from += 2) {
      const seat = castles[from].owner;
      assert.ok(game.dispatch({ type: 'send', seat, from, to: from + 1, troops: share(orders) }).ok);
    }
    game.step(Math.ceil(count(share(orders)) / game.snapshot().numbers.doorRate) + 1);
  }
  assert.equal(marching(game.snapshot()), troops);
  return game;
}
