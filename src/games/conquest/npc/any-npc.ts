import { commonNpc, type Npc } from './levels.ts';
import { think } from './planner.ts';
import { LEVELS } from './traits.ts';

/** Also plays a `master`, and the levels of a game that was begun under their first edition. */
export const anyNpc: Npc = (state, castleIndex, seat) =>
  state.dukes[seat].controller === 'master'
    ? think(state, castleIndex, seat, LEVELS.hard)
    : commonNpc(state, castleIndex, seat);
