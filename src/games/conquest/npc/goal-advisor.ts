import { blow } from '../rules/combat.ts';
import { health } from '../rules/forecast.ts';
import { might, noTroops } from '../rules/troops.ts';
import type { ConquestCommand, ConquestState } from '../rules/types.ts';
import { createCastleIndex } from './castle-index.ts';
import { aimAtGoal } from './goal-aims.ts';
import { plan } from './planner.ts';
import { ADVISOR } from './traits.ts';

/** Whether an order would leave a castle weaker than the strongest rival garrison. */
function strips(state: ConquestState, order: ConquestCommand, id: number): boolean {
  if (order.type !== 'send' || order.from !== id) return false;
  const { numbers, castles } = state;
  const castle = castles[id];
  const rivals = castles.filter(({ owner }) => owner !== null && owner !== castle.owner);
  const threat = Math.max(0, ...rivals.map(({ troops }) => blow(numbers, troops, castle)));
  return health(state, castle) - might(numbers, { ...noTroops(), ...order.troops }, 'health') < threat;
}

/** The advisor's orders in a scenario. It goes for the goal's castles, and never gives up one that it must hold. */
export function createAdvisor(state: ConquestState): (seat: number) => ConquestCommand[] {
  const { goal } = state;
  const castleIndex = createCastleIndex(state.castles);
  return (seat) => {
    const orders = plan(state, castleIndex, seat, aimAtGoal(goal, seat, ADVISOR));
    if (goal?.type !== 'hold' || goal.seat !== seat) return orders;
    return orders.filter((order) => !strips(state, order, goal.castle));
  };
}
