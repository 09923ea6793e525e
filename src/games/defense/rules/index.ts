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

export const defenseRules: Rules<Defense> = {
  mode: 'defense',
  version: 1,
  create: (setup) => createState(setup),
  open(state, emit) {
    const { map, numbers, fields, kingdoms } = state;
    freeze([map, numbers, kingdoms.map(({ bonus, unlocked }) => [bonus, unlocked])]);
    const fronts = fields.map((_, index) => new Front(state, index, emit));
    const snapshot = (seat: number) => takeSnapshot(fronts[kingdoms[seat].field], seat);
    return {
      get over() {
        return fields.every(({ ending }) => ending);
      },
      seats: kingdoms.length,
      humans: [...kingdoms.keys()],
      apply: (command, seat) => applyCommand(state, fronts, command as DefenseCommand, seat),
      advance: () => playTurn(state, fronts),
      snapshot,
      suggest(seat) {
        const view = snapshot(seat);
        const order = !view.ending && advise(view);
        return order ? { ...order, seat } : null;
      },
    };
  },
};
