import { FIRST_LEVELS } from './first-edition.ts';
import { commonNpc, type Npc } from './levels.ts';
import { createMaster } from './master/index.ts';
import { think } from './planner.ts';

/** Also plays a `master`, and the levels of a game that was begun under their first edition. */
export const anyNpc: Npc = (state, castleIndex) => {
  const common = commonNpc(state, castleIndex);
  let master: ReturnType<Npc> | undefined;
  return (seat) => {
    const { controller } = state.dukes[seat];
    if (controller === 'master') return (master ??= createMaster(state, castleIndex))(seat);
    if (state.minds.edition || controller === 'classic' || controller === 'human') return common(seat);
    return think(state, castleIndex, seat, FIRST_LEVELS[controller]);
  };
};
