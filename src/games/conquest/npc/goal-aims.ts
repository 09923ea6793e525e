import { prizesOf } from '../rules/prizes.ts';
import type { GoalStatus } from '../rules/types.ts';
import { ADVISOR, type Traits } from './traits.ts';

/** Every duke wants the castles that a goal names, and all turn on a duke who has only to last. */
export function aimAtGoal(goal: GoalStatus | undefined, seat: number, traits: Traits): Traits {
  if (!goal) return traits;
  if (goal.type !== 'survive' || seat === goal.seat) return { ...traits, prizes: prizesOf(goal) };
  // A besieger who left no guard would lose every camp to the first sortie.
  return { ...traits, foe: goal.seat, guard: Math.max(traits.guard, ADVISOR.guard) };
}
