import { STOCKS } from './codes.ts';
import type { DukedomState, Stocks } from './types.ts';

/** The least of each stock, all to be held as one year closes. */
export type Reach = { type: 'reach' } & Partial<Stocks>;
/** What wins a scenario, in place of the crown. A turn is a year. */
export type Goal = Reach | { type: 'survive'; turns: number };
export type GoalStatus = Goal & { progress: number; target: number; result: 'met' | 'missed' | null };

type Position = Stocks & { turn: number };

/** The years survived or, of the stocks to be reached, the one that is furthest behind. */
export function measure(goal: Goal, position: Position): { progress: number; target: number } {
  if (goal.type === 'survive') return { progress: position.turn, target: goal.turns };
  const [{ held, target }] = STOCKS.flatMap((stock) =>
    goal[stock] ? [{ held: position[stock], target: goal[stock] }] : [],
  ).sort((a, b) => a.held / a.target - b.held / b.target);
  return { progress: Math.min(held, target), target };
}

/** A goal is judged as a year closes, so never before the first. */
export function isMet(goal: Goal, position: Position): boolean {
  const { progress, target } = measure(goal, position);
  return position.turn > 0 && progress >= target;
}

export const goalStatus = (goal: Goal, state: DukedomState): GoalStatus => ({
  ...goal,
  ...measure(goal, state),
  result: state.ending && (state.ending === 'fulfilled' ? 'met' : 'missed'),
});
