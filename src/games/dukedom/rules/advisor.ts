import { policyFor } from './goal-advisor.ts';
import { planYear, USUAL } from './policy.ts';
import type { Choice, DukedomCommand, DukedomSnapshot, Effects, Plan, Stock } from './types.ts';
import { might, toll } from './war.ts';

/** A stock that the goal still lacks counts this many times over. */
const WANTED = 3;

/** In bushels a peasant. An attitude is worth more the less of it is left. */
function worth(view: DukedomSnapshot, effects: Effects): number {
  const { grain = 0, kingAttitude = 0, peasantAttitude = 0, rival = 0 } = effects;
  const { goal } = view;
  const gain = (stock: Stock) =>
    (effects[stock] ?? 0) * (goal?.type === 'reach' && view[stock] < (goal[stock] ?? 0) ? WANTED : 1);
  const hungry = view.grain + grain < view.peasants * 22;
  const mood = (now: number, change: number, weight: number) =>
    now + change > 0 ? (weight * (Math.min(100, now + change) - now)) / now : -1000;
  return (
    (gain('grain') * (hungry ? 3 : 1) + gain('land') * 14 + gain('peasants') * 150) / (view.peasants || 1) +
    mood(view.kingAttitude, kingAttitude, 30) +
    mood(view.peasantAttitude, peasantAttitude, 50) -
    rival / 10
  );
}

function isCrownDue({ king, might, disgraced }: DukedomSnapshot, yearsLeft: number): boolean {
  return yearsLeft === 1 || (!disgraced && might >= (yearsLeft > 5 ? king.estimate * 1.1 : king.estimate));
}

function plan(view: DukedomSnapshot, deadline: number): Plan {
  const { goal, numbers, age, turn } = view;
  const yearsLeft = Math.min(numbers.lastAge - age, deadline - turn);
  if (goal?.type === 'reach') return planYear(view, policyFor(view, goal, yearsLeft));
  return planYear(view, USUAL, !goal && isCrownDue(view, yearsLeft));
}

/** It is given only the snapshot, so it knows no more than the player. */
export function advise(view: DukedomSnapshot, deadline = Infinity): DukedomCommand {
  const { event, war } = view;
  if (war) {
    const left = war.men - toll(war.enemyMen);
    const worthIt = might(war.men) >= war.enemyMen && (war.enemy === 'king' || left >= war.men / 2);
    return { type: worthIt ? 'fight' : 'retreat' };
  }
  if (!event) return { type: 'plan', ...plan(view, deadline) };
  const score = ({ effects, risk }: Choice) =>
    worth(view, effects) + (risk ? (worth(view, risk.effects) * risk.chance) / 100 : 0);
  const [best] = event.choices.filter((choice) => choice.affordable).sort((a, b) => score(b) - score(a));
  return { type: 'choose', choice: best.id };
}
