import type { ConquestCommand, ConquestState } from '../rules/types.ts';
import type { CastleIndex } from './castle-index.ts';
import { thinkClassic } from './classic.ts';
import { think } from './planner.ts';
import { LEVELS } from './traits.ts';

/** Gives the orders of the computer's duke in one seat, after a turn. */
export type Npc = (state: ConquestState, castleIndex: CastleIndex, seat: number) => ConquestCommand[];

/** Plays a new game's `easy`, `normal`, `hard` and `classic` dukes, which is all that most visits need. */
export const commonNpc: Npc = (state, castleIndex, seat) => {
  const { controller } = state.dukes[seat];
  return controller === 'classic'
    ? thinkClassic(state, seat)
    : think(state, castleIndex, seat, LEVELS[controller as keyof typeof LEVELS]);
};
