// Chooses how to rule for a goal of stocks, by playing each way out through average years.
import { STOCKS } from './codes.ts';
import type { Reach } from './goal.ts';
import { applyCommand } from './orders.ts';
import { planYear, USUAL, type Policy } from './policy.ts';
import { DICE, imagine } from './rehearsal.ts';
import { takeSnapshot } from './snapshot.ts';
import type { DukedomCommand, DukedomSnapshot } from './types.ts';

/** The most years that are played ahead. */
const HORIZON = 30;

function policiesFor({ land = 0 }: Reach, reserve: number): Policy[] {
  // Land is bought as usual, up to the goal's acres at any price, or both.
  const purchases = [
    { expands: true, acres: 0 },
    { expands: false, acres: land },
  ];
  if (land) purchases.push({ expands: true, acres: land });
  return purchases.flatMap((purchase) =>
    [true, false].flatMap((feasts) => [true, false].map((wars) => ({ ...purchase, feasts, wars, reserve }))),
  );
}

/**
 * How well some years of a policy serve the goal, after `delay` years of the usual one. To meet it is worth 1 and
 * more, the sooner the better. To fall short is worth the share reached, and to lose the dukedom less than nothing.
 */
function tryOut(view: DukedomSnapshot, goal: Reach, policy: Policy, years: number, delay: number): number {
  const state = imagine(view, 'average');
  const play = (command: DukedomCommand) => applyCommand(state, () => {}, command, DICE.average);
  let year = 0;
  for (; year < years && !state.ending; year++) {
    play({ type: 'plan', ...planYear(takeSnapshot(state), year < delay ? USUAL : policy) });
    while (state.phase === 'war') play({ type: 'fight' });
  }
  const shares = STOCKS.flatMap((stock) => (goal[stock] ? state[stock] / goal[stock] : []));
  const least = Math.min(...shares);
  if (state.ending === 'fulfilled') return 2 + years - year - 1 / least;
  return state.ending && state.ending !== 'old-age' ? -1 / year : Math.min(least, 1);
}

export function policyFor(view: DukedomSnapshot, goal: Reach, yearsLeft: number): Policy {
  const years = Math.min(yearsLeft, HORIZON);
  const rate = (policies: Policy[], span: number, delay = 0) =>
    policies.map((policy) => ({
      policy: delay ? USUAL : policy,
      worth: tryOut(view, goal, policy, span, delay),
    }));
  const best = (rated: ReturnType<typeof rate>) => rated.reduce((a, b) => (b.worth > a.worth ? b : a));
  // Nothing need be kept back in the year that decides.
  const push = best(rate(policiesFor(goal, 0), 1));
  if (push.worth >= 1 || years === 1) return push.policy;
  const careful = policiesFor(goal, USUAL.reserve);
  return best([...rate(careful, years), ...rate(careful, years, Math.floor(years / 2))]).policy;
}
