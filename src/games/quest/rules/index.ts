import type { Rules } from '../../../engine/contract.ts';
import { createAdvisor } from './advisor.ts';
import { createState } from './create.ts';
import { isOver } from './fight.ts';
import { applyCommand } from './orders.ts';
import { takeSnapshot } from './snapshot.ts';
import type { Quest, QuestCommand } from './types.ts';

export type { Quest };

export const questRules: Rules<Quest> = {
  mode: 'quest',
  version: 1,
  create: createState,
  open(state, emit) {
    const advise = createAdvisor();
    return {
      get over() {
        return isOver(state);
      },
      seats: 1,
      humans: [0],
      apply: (command) => applyCommand(state, emit, command as QuestCommand),
      snapshot: () => structuredClone(takeSnapshot(state)),
      suggest: (seat) => ({ ...advise(state), seat }),
    };
  },
};
