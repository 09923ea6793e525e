import type { ConquestCommand, ConquestState } from '../rules/types.ts';
import type { CastleIndex } from './castle-index.ts';
import { thinkClassic } from './classic.ts';
import { think } from './planner.ts';
import { LEVELS, TEMPERS, type Traits } from './traits.ts';

/** Seats the computer in a game. What it returns gives one duke's orders after a turn. */
export type Npc = (state: ConquestState, castleIndex: CastleIndex) => (seat: number) => ConquestCommand[];

/** The duke who last marched on this one. */
function noteGrudge({ armies, castles, minds }: ConquestState, seat: number): number | null {
  const attack = armies.findLast(({ owner, to }) => owner !== seat && castles[to].owner === seat);
  return (minds.grudges![seat] = attack?.owner ?? minds.grudges![seat]);
}

/** How an `easy`, `normal` or `hard` duke plays on this turn. */
export function traitsOf(state: ConquestState, seat: number): Traits {
  const { controller, character } = state.dukes[seat];
  const level = LEVELS[controller as keyof typeof LEVELS];
  const foe = character === 'avenger' ? noteGrudge(state, seat) : null;
  return { ...level, ...(character && TEMPERS[character](level)), foe };
}

/** Plays a new game's `easy`, `normal`, `hard` and `classic` dukes, which is all that most visits need. */
export const commonNpc: Npc = (state, castleIndex) => (seat) =>
  state.dukes[seat].controller === 'classic'
    ? thinkClassic(state, seat)
    : think(state, castleIndex, seat, traitsOf(state, seat));
