import type { Goal } from './types.ts';

/** The castles that a goal names. */
export const prizesOf = (goal: Goal | undefined): number[] =>
  goal?.type === 'capture' ? goal.castles : goal?.type === 'hold' ? [goal.castle] : [];
