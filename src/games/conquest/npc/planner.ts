import type { View } from '../rules/forecast.ts';
import type { ConquestCommand } from '../rules/types.ts';
import { planMarches } from './marches.ts';
import { assess } from './situation.ts';
import { invest } from './economy.ts';
import type { CastleIndex } from './castle-index.ts';
import type { Traits } from './traits.ts';

/** How many looks at the map the dukes take before their order rotates. */
const LOOKS_IN_PLACE = 4;
/** A look at a huge map is costly, so looks are at least one turn apart for every this many castles. */
const CASTLES_A_TURN = 80;

/** All the orders that a duke would give now. It keeps no state: earlier orders show as troops on the road. */
export function plan(view: View, castleIndex: CastleIndex, seat: number, traits: Traits): ConquestCommand[] {
  const situation = assess(view, castleIndex, seat, traits);
  return [...planMarches(situation), ...situation.owned.flatMap((castle) => invest(situation, castle))];
}

/**
 * Dukes look at the map on different turns, which spreads the work. The last to look sees the others' orders,
 * so the order rotates as the game goes on, from a start that the map sets.
 */
export function think(view: View, castleIndex: CastleIndex, seat: number, traits: Traits): ConquestCommand[] {
  const { turn, castles, dukes } = view;
  const pace = Math.max(traits.pace, Math.floor(castles.length / CASTLES_A_TURN));
  const place = (seat + castles[0].x + Math.floor(turn / pace / LOOKS_IN_PLACE)) % dukes.length;
  if ((turn - place) % pace) return [];
  // Queues must be filled for the longer wait.
  return plan(
    view,
    castleIndex,
    seat,
    pace > traits.pace ? { ...traits, pace, batch: 2 * traits.batch } : traits,
  );
}
