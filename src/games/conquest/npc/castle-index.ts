import { cellsBetween, findRoad } from '../rules/routes.ts';
import type { Castle } from '../rules/types.ts';

/** Neighbours and distances between castles. Castles never move, so every answer is cached. */
export interface CastleIndex {
  /** The nearest other castles that pass a test, nearest first, out of the `sight` nearest of all. */
  near(castle: Castle, count: number, test: (other: Castle) => boolean, sight?: number): Castle[];
  /** The road's length if no third castle were in the way: nearly always exact, and far cheaper. */
  distance(from: Castle, to: Castle): number;
}

export function createCastleIndex(castles: Castle[]): CastleIndex {
  const { length } = castles;
  const neighbours: Int32Array[] = [];
  const distances: number[][] = [];
  return {
    near({ id, x, y }, count, test, sight = length) {
      // Each entry packs a distance and an id, so that a plain numeric sort orders them.
      neighbours[id] ??= Int32Array.from(castles, (to) => cellsBetween([x, y], [to.x, to.y]) * length + to.id)
        .sort()
        .map((entry) => entry % length);
      const found = [];
      for (let rank = 1; rank < length && rank <= sight && found.length < count; rank++) {
        const other = castles[neighbours[id][rank]];
        if (test(other)) found.push(other);
      }
      return found;
    },
    distance: (from, to) => ((distances[from.id] ??= [])[to.id] ??= findRoad([from, to], 0, 1).distance),
  };
}
