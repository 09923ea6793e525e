/*
 * What an order would bring about. The rules themselves play it, on a copy of what the player knows, with dice that
 * always fall one way and with no catastrophe, new event or raid.
 */
import { createRandom, type Random } from '../../../engine/random.ts';
import type { Year } from './books.ts';
import { closeYear } from './closing.ts';
import { choose } from './events.ts';
import { applyCommand } from './orders.ts';
import type { Dilemma, DukedomCommand, DukedomSnapshot, DukedomState, Ending, Standing } from './types.ts';

/** The richest harvest and the weakest enemy that there could be, or the reverse. */
export type Luck = 'good' | 'bad';
export type Defeat = Exclude<Ending, 'crowned' | 'fulfilled'>;

const FAIR_DICE = createRandom('rehearsal');
export const DICE: Record<Luck | 'average', Random> = {
  good: { ...FAIR_DICE, int: (_, max) => max },
  bad: { ...FAIR_DICE, int: (min) => min },
  average: { ...FAIR_DICE, int: (min, max) => Math.floor((min + max) / 2) },
};
const emit = () => {};

export function imagine(view: DukedomSnapshot, luck: keyof typeof DICE): DukedomState {
  const bound = ({ good: 'low', bad: 'high', average: 'estimate' } as const)[luck];
  return {
    ...view,
    // The scouts' figure for the King has the levy in it already.
    numbers: { ...view.numbers, catastropheChance: 0, eventChance: 0, raidChance: 0, levy: 0 },
    current: structuredClone(view.current),
    messages: [...view.messages],
    history: [...view.history],
    moments: [],
    seed: '',
    random: FAIR_DICE.state(),
    deck: [],
    seen: [],
    rivals: view.rivals.map((rival) => ({ ...rival, strength: rival[bound], error: 0 })),
    king: { strength: view.king[bound], error: 0 },
    orders: { attack: null, service: 0 },
  };
}

/** The dukedom after a plan or an order in a war. Given `then`, that order is repeated until the year closes. */
export function rehearse(
  view: DukedomSnapshot,
  command: DukedomCommand,
  luck: Luck,
  then?: 'fight' | 'retreat',
): DukedomState {
  const state = imagine(view, luck);
  applyCommand(state, emit, command, DICE[luck]);
  while (then && state.phase === 'war') applyCommand(state, emit, { type: then }, DICE[luck]);
  return state;
}

/** The dukedom just after an answer to an event, and as the year then closes if no war follows. */
export function rehearseAnswer(
  view: DukedomSnapshot,
  choice: Dilemma['choices'][number],
  luck: Luck,
): { answered: Standing; closed: DukedomState } {
  const state = imagine(view, luck);
  const year: Year = { state, report: state.current!, random: DICE[luck], emit };
  choose(year, choice);
  const answered = { ...state };
  closeYear(year);
  return { answered, closed: state };
}

export const defeatOf = ({ ending }: DukedomState): Defeat | null =>
  ending === 'crowned' || ending === 'fulfilled' ? null : ending;
