import type { Rules } from '../../../engine/contract.ts';
import { freeze } from '../../../engine/freeze.ts';
import { plan } from '../npc/planner.ts';
import { createCastleIndex } from '../npc/castle-index.ts';
import type { Npc } from '../npc/levels.ts';
import { ADVISOR } from '../npc/traits.ts';
import { createState } from './create.ts';
import type { Conquest } from './index.ts';
import { applyCommand } from './orders.ts';
import { createRoadFinder, type Road } from './routes.ts';
import { takeSnapshot } from './snapshot.ts';
import { playTurn } from './turn.ts';

/** Conquest, with `npc` in every seat that no person plays. */
export const rulesWith = (npc: Npc): Rules<Conquest> => ({
  mode: 'conquest',
  version: 1,
  create: createState,
  open(state, emit) {
    const { dukes } = state;
    const roads = new Map<number, Road>();
    const roadBetween = createRoadFinder(state.castles, roads);
    const castleIndex = createCastleIndex(state.castles);
    const ordersOf = npc(state, castleIndex);
    // Snapshots share these parts with the state.
    freeze([state.numbers, state.history, state.armies.map((army) => army.route)]);
    return {
      get over() {
        return state.winner !== null;
      },
      seats: dukes.length,
      humans: dukes.filter((duke) => duke.controller === 'human').map((duke) => duke.id),
      apply: (order, seat) => applyCommand(state, roadBetween, emit, order, seat),
      advance: () => playTurn(state, roadBetween, emit),
      // A thousand castles may each need the road to their rally point in one turn.
      prepare() {
        const known = roads.size;
        return state.castles.some(
          ({ id, rally }) => rally !== null && roadBetween(id, rally) && roads.size !== known,
        );
      },
      think(seat) {
        const { controller, out } = dukes[seat];
        return out || controller === 'human' ? [] : ordersOf(seat);
      },
      snapshot: (seat) => takeSnapshot(state, seat),
      suggest(seat) {
        const [order] = plan(state, castleIndex, seat, ADVISOR);
        return order ? { ...order, seat } : null;
      },
    };
  },
});
