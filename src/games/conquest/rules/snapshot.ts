import { arrivalTurn, departed } from './marching.ts';
import { noTroops } from './troops.ts';
import type { Army, ArmySnapshot, ConquestSnapshot, ConquestState } from './types.ts';

function describeArmy({ numbers, turn }: ConquestState, army: Army): ArmySnapshot {
  const waiting = noTroops();
  const marching = noTroops();
  let nextArrival = Infinity;
  let lastArrival = 0;
  const columns = army.columns.map((column) => {
    const gone = departed(numbers, column, turn);
    marching[column.troop] += gone;
    waiting[column.troop] += column.count - gone;
    nextArrival = Math.min(nextArrival, arrivalTurn(numbers, column, army.distance));
    lastArrival = Math.max(lastArrival, arrivalTurn(numbers, column, army.distance, column.count - 1));
    return { ...column };
  });
  return { ...army, columns, waiting, marching, nextArrival, lastArrival };
}

/** Copies what play changes. Numbers, routes and history are frozen, and shared. */
export function takeSnapshot(state: ConquestState, seat: number): ConquestSnapshot {
  const { seed, turn, rules, numbers, gridWidth, gridHeight, winner, history } = state;
  return {
    mode: 'conquest',
    turn,
    status: winner === null ? 'playing' : 'over',
    seat,
    outcome: winner === seat ? 'won' : state.dukes[seat].out ? 'lost' : null,
    winner,
    seed,
    rules,
    numbers,
    gridWidth,
    gridHeight,
    dukes: state.dukes.map((duke) => ({ ...duke })),
    castles: state.castles.map((castle) => ({
      ...castle,
      troops: { ...castle.troops },
      wounds: { ...castle.wounds },
      queue: castle.queue.map((queued) => ({ ...queued })),
    })),
    armies: state.armies.map((army) => describeArmy(state, army)),
    history,
  };
}
