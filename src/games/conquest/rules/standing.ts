import { send } from './marching.ts';
import { enqueue } from './production.ts';
import type { RoadFinder } from './routes.ts';
import { noTroops } from './troops.ts';
import type { Castle, ConquestState, Troop } from './types.ts';

/** Runs between two turns, as a player's orders do, so that a standing order is no faster than playing by hand. */
export function applyStandingOrders(
  state: ConquestState,
  roadBetween: RoadFinder,
  fresh: Map<Castle, Troop>,
): void {
  for (const castle of state.castles) {
    const { id: from, owner, train, rally: to } = castle;
    if (train && !castle.queue.length) enqueue(state.numbers, castle, train);
    if (to === null) continue;
    const troop = fresh.get(castle);
    // Troops must not trickle, one by one, into a rally castle that has fallen.
    if (state.castles[to].owner !== owner) castle.rally = null;
    else if (troop && castle.troops[troop]) {
      send(state, { owner: owner!, from, to }, roadBetween(from, to), { ...noTroops(), [troop]: 1 });
    }
  }
}
