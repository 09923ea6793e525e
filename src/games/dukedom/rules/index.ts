import type { Rules } from '../../../engine/contract.ts';
import { advise } from './advisor.ts';
import { createState } from './create.ts';
import { obey } from './orders.ts';
import { look } from './snapshot.ts';
import type { Dukedom, DukedomCommand } from './types.ts';

export type { Dukedom };

export const dukedomRules: Rules<Dukedom> = {
  mode: 'dukedom',
  version: 1,
  create: createState,
  open: (state, emit) => ({
    get over() {
      return state.ending !== null;
    },
    seats: 1,
    humans: [0],
    apply: (command) => obey(state, emit, command as DukedomCommand),
    snapshot: () => structuredClone(look(state)),
    suggest: (seat) => ({ ...advise(look(state)), seat }),
  }),
};
