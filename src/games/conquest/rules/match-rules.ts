import type { Command, Rules } from '../../../engine/contract.ts';
import { isRecord } from '../../../engine/guards.ts';
import { recordHistory } from './history.ts';
import type { Conquest } from './index.ts';
import { cancelAll } from './production.ts';
import type { ConquestCommand, ConquestState, Emit } from './types.ts';

/** It is kept out of `ConquestCommand`, whose users count on every order naming a castle. */
const RESIGN: Command = { type: 'resign' };

/** The duke's castles turn neutral and keep their garrisons, so that no rival is handed them. */
function resign(state: ConquestState, seat: number, emit: Emit): void {
  for (const castle of state.castles) {
    if (castle.owner !== seat) continue;
    cancelAll(castle);
    castle.owner = castle.train = castle.rally = null;
  }
  state.armies = state.armies.filter(({ owner }) => owner !== seat);
  Object.assign(state.dukes[seat], { out: true, resignedOn: state.turn });
  emit({ type: 'out', duke: seat });
}

/** The last duke in the war, whatever neutrals are left. */
export function matchWinner({ dukes }: ConquestState): number | null {
  const left = dukes.filter(({ out }) => !out);
  return left.length === 1 ? left[0].id : null;
}

function checkEnd(state: ConquestState): void {
  if (state.winner !== null) return;
  state.winner = matchWinner(state);
  if (state.winner === null) return;
  // This turn may have been sampled already.
  state.history = state.history.filter(({ turn }) => turn < state.turn);
  recordHistory(state);
}

/** Conquest as a room plays it, if the setup says `isMatch`: a duke may resign, and neutrals hold up no victory. */
export const withMatchRules = (rules: Rules<Conquest>): Rules<Conquest> => ({
  ...rules,
  create: (setup) => Object.assign(rules.create(setup), setup.isMatch && { isMatch: true }),
  open(state, emit) {
    const world = rules.open(state, emit);
    if (!state.isMatch) return world;
    return {
      ...world,
      get over() {
        return world.over;
      },
      apply(order, seat) {
        if (!isRecord(order) || order.type !== RESIGN.type) return world.apply(order, seat);
        if (state.dukes[seat].out) return 'game-over';
        resign(state, seat, emit);
        checkEnd(state);
        return RESIGN as ConquestCommand;
      },
      advance() {
        world.advance!();
        checkEnd(state);
      },
    };
  },
});
