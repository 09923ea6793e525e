import { createCastleIndex } from '../../../src/games/conquest/npc/castle-index.ts';
import { think } from '../../../src/games/conquest/npc/planner.ts';

/** The levels' planner with any traits, as a bot. */
export function plannerBot(traits) {
  // Finding the roads is most of the work. A game's snapshots all share one table of numbers, which names it here.
  const distances = new WeakMap();
  return (snapshot) => {
    const { near, distance } = createCastleIndex(snapshot.castles);
    if (!distances.has(snapshot.numbers)) distances.set(snapshot.numbers, distance);
    return think(snapshot, { near, distance: distances.get(snapshot.numbers) }, snapshot.seat, traits);
  };
}
