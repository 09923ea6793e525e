import type { View } from '../rules/forecast.ts';
import type { ConquestCommand } from '../rules/types.ts';
import { campaign } from './campaign.ts';
import { convene } from './council.ts';
import { invest } from './economy.ts';
import type { Survey } from './survey.ts';
import type { Traits } from './traits.ts';

/** All the orders that a duke would give now. It remembers nothing: the troops on the road are its plan. */
export function plan(view: View, survey: Survey, seat: number, traits: Traits): ConquestCommand[] {
  const council = convene(view, survey, seat, traits);
  return [...campaign(council), ...council.owned.flatMap((castle) => invest(council, castle))];
}

/** Dukes look at the map on different turns, which spreads the work. */
export const think = (view: View, survey: Survey, seat: number, traits: Traits): ConquestCommand[] =>
  (view.turn + seat) % traits.pace ? [] : plan(view, survey, seat, traits);
