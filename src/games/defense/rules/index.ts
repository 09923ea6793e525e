import type { Rules } from '../../../engine/contract.ts';
import { freeze } from '../../../engine/freeze.ts';
import { advise } from '../npc/advisor.ts';
import { playTurn } from './battle.ts';
import { createState } from './create.ts';
import { Front } from './front.ts';
import { applyCommand } from './orders.ts';
import { takeSnapshot } from './snapshot.ts';
import type { Defense, DefenseCommand } from './types.ts';

export type { Defense };

/** Turns of battle between two orders of the advisor in a practice game: the pace that it keeps in a room. */
const PRACTICE_PACE = 5;

export const defenseRules: Rules<Defense> = {
  mode: 'defense',
  version: 1,
  create: (setup) => createState(setup),
  open(state, emit) {
    const { map, numbers, fields, kingdoms } = state;
    freeze([map, numbers, kingdoms.map(({ bonus, unlocked }) => [bonus, unlocked])]);
    const fronts = fields.map((_, index) => new Front(state, index, emit));
    const snapshot = (seat: number) => takeSnapshot(fronts[kingdoms[seat].field], seat);
    function suggest(seat: number): DefenseCommand | null {
      const view = snapshot(seat);
      const order = !view.ending && advise(view);
      return order ? { ...order, seat } : null;
    }
    return {
      get over() {
        return fields.every(({ ending }) => ending);
      },
      seats: kingdoms.length,
      humans: [...kingdoms.keys()],
      apply: (command, seat) => applyCommand(state, fronts, command as DefenseCommand, seat),
      advance: () => playTurn(state, fronts),
      snapshot,
      suggest,
      think(seat) {
        const isDue = state.isPractice && seat > 0 && state.clock % PRACTICE_PACE === 0;
        const order = isDue && suggest(seat);
        return order ? [order] : [];
      },
    };
  },
};
