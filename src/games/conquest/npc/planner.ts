import type { View } from '../rules/forecast.ts';
import type { ConquestCommand } from '../rules/types.ts';
import { campaign } from './campaign.ts';
import { convene } from './council.ts';
import { invest } from './economy.ts';
import type { Survey } from './survey.ts';
import type { Traits } from './traits.ts';

/** Looks at the map before the dukes change places in the order of looking. */
const LOOKS_IN_PLACE = 4;
/** A look at a huge map is dear, so dukes leave a turn between looks for every this many castles. */
const CASTLES_A_TURN = 80;

/** All the orders that a duke would give now. It remembers nothing: the troops on the road are its plan. */
export function plan(view: View, survey: Survey, seat: number, traits: Traits): ConquestCommand[] {
  const council = convene(view, survey, seat, traits);
  return [...campaign(council), ...council.owned.flatMap((castle) => invest(council, castle))];
}

/**
 * Dukes look at the map on different turns, which spreads the work. To look last is to see the others' orders,
 * so the order moves round as the game goes on, from a start that the map sets.
 */
export function think(view: View, survey: Survey, seat: number, traits: Traits): ConquestCommand[] {
  const { turn, castles, dukes } = view;
  const pace = Math.max(traits.pace, Math.floor(castles.length / CASTLES_A_TURN));
  const place = (seat + castles[0].x + Math.floor(turn / pace / LOOKS_IN_PLACE)) % dukes.length;
  if ((turn - place) % pace) return [];
  // Queues must be filled for the longer wait.
  return plan(view, survey, seat, pace > traits.pace ? { ...traits, pace, batch: 2 * traits.batch } : traits);
}
