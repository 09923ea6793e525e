import type { Rules } from '../../../engine/contract.ts';
import { advise } from './advisor.ts';
import { createState } from './create.ts';
import { applyCommand } from './orders.ts';
import { takeSnapshot } from './snapshot.ts';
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
    apply: (command) => applyCommand(state, emit, command as DukedomCommand),
    snapshot: () => structuredClone(takeSnapshot(state)),
    suggest: (seat) => ({ ...advise(takeSnapshot(state), state.scenario?.deadline), seat }),
  }),
};
