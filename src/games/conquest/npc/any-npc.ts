import { FIRST_LEVELS } from './first-edition.ts';
import { contestGoal } from './goal-rivals.ts';
import { commonNpc, traitsOf, type Npc } from './levels.ts';
import { createMaster } from './master/index.ts';

/** Also plays a `master`, rivals who contest a goal, and the levels of a game that was begun under their first edition. */
export const anyNpc: Npc = (state, castleIndex) => {
  const common = commonNpc(state, castleIndex);
  let master: ReturnType<Npc> | undefined;
  return (seat) => {
    const { controller } = state.dukes[seat];
    if (controller === 'master') return (master ??= createMaster(state, castleIndex))(seat);
    if (controller === 'classic' || controller === 'human') return common(seat);
    const traits = state.minds.edition ? traitsOf(state, seat) : FIRST_LEVELS[controller];
    return contestGoal(state, castleIndex, seat, traits);
  };
};
