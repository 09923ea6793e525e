import { pendingEvent } from './events.ts';
import { goalStatus } from './goal.ts';
import type { DukedomSnapshot, DukedomState, Estate, Estimate } from './types.ts';
import { kingsHost, might } from './war.ts';

/** Named one by one, so that nothing added to the state is shown by accident. */
// prettier-ignore
const SHOWN = [
  'name', 'difficulty', 'numbers', 'phase', 'age', 'grain', 'land', 'peasants', 'kingAttitude',
  'peasantAttitude', 'buyPrice', 'sellPrice', 'lastYield', 'disgraced', 'current', 'report', 'messages',
  'history', 'moments', 'ending',
] as const satisfies (keyof Estate)[];

export function scout({ numbers: { fog } }: DukedomState, strength: number, error: number): Estimate {
  const estimate = Math.round((strength * (100 + error)) / 100);
  // The margins allow for this rounding, and for an army being mustered in threes.
  return {
    estimate,
    low: Math.floor((100 * Math.max(0, estimate - 1)) / (100 + fog)),
    high: Math.ceil((100 * (estimate + 1)) / (100 - fog)) + 2,
  };
}

/** What the player may know. It shares parts with the state, so it is copied before it leaves the rules. */
export function takeSnapshot(state: DukedomState): DukedomSnapshot {
  const { ending, turn, goal } = state;
  const won = ending === 'crowned' || ending === 'fulfilled';
  return {
    mode: 'dukedom',
    turn,
    status: ending ? 'over' : 'playing',
    seat: 0,
    outcome: ending && (won ? 'won' : 'lost'),
    winner: won ? 0 : null,
    ...(Object.fromEntries(SHOWN.map((key) => [key, state[key]])) as Pick<Estate, (typeof SHOWN)[number]>),
    rivals: state.rivals.map(({ name, vassal, strength, error }, id) => ({
      id,
      name,
      vassal,
      ...scout(state, strength, error),
    })),
    king: scout(state, kingsHost(state), state.king.error),
    might: might(state.peasants),
    event: pendingEvent(state),
    war: state.current?.war ?? null,
    ...(goal && { goal: goalStatus(goal, state) }),
  };
}
