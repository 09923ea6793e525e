// The options that only a scenario has: its goal and its numbers.
import * as v from 'valibot';
import { badOption, typed, whole } from '../../../engine/fields.ts';
import { changesTo, overlay, type Changes } from '../../../engine/numbers.ts';
import { deadlineOption } from '../../../engine/scenario.ts';
import { STOCKS } from './codes.ts';
import type { Goal } from './goal.ts';
import { numbersFor, type Difficulty, type Numbers } from './numbers.ts';

const OLDEST = 120;
const least = v.optional(whole(1, 10_000_000));

export const goalSchema = v.variant(
  'type',
  [
    v.strictObject({ type: v.literal('reach'), grain: least, land: least, peasants: least }),
    v.strictObject({ type: v.literal('survive'), turns: whole(1, OLDEST - 1) }),
  ],
  'reach, survive',
);

const share = whole(0, 100);
const positive = whole(1, 100);

// Nothing that is divided by is zero, and nothing grows faster than a save can hold.
const numbersSchema = v.strictObject({
  startAge: whole(1, OLDEST - 1),
  lastAge: whole(2, OLDEST),
  startGrain: whole(0, 100_000),
  startLand: whole(0, 100_000),
  startPeasants: whole(1, 10_000),
  startAttitude: positive,
  fewestPeasants: whole(1, 10_000),
  ration: positive,
  feast: whole(2, 200),
  feastJoy: positive,
  grudge: share,
  grief: share,
  acresEach: positive,
  seed: share,
  minYield: share,
  maxYield: share,
  catastropheChance: share,
  minRuin: share,
  maxRuin: share,
  minPrice: positive,
  maxPrice: positive,
  spread: positive,
  saleStep: whole(1, 1000),
  wagerPercent: share,
  upkeep: share,
  landTax: whole(0, 1000),
  harvestTax: share,
  arrears: share,
  births: whole(0, 10),
  deaths: share,
  lureFrom: share,
  lureStep: whole(5, 100),
  room: share,
  giftEach: positive,
  mostFavour: share,
  envy: whole(1, 100_000),
  peace: share,
  treason: share,
  wrath: share,
  pardon: share,
  eventChance: share,
  raidChance: share,
  raiders: positive,
  tribute: share,
  clash: whole(5, 100),
  // The picture and a phone have room for no more.
  rivals: whole(1, 4),
  rivalStrength: whole(1, 10_000),
  rivalGrowth: whole(0, 15),
  rivalDecline: share,
  kingStrength: whole(1, 10_000),
  kingGrowth: whole(0, 15),
  levy: share,
  fog: whole(0, 90),
  spoilsLand: whole(0, 1000),
  spoilsPeasants: whole(0, 1000),
  spoilsGrain: whole(0, 10_000),
} satisfies Record<keyof Numbers, unknown>);

export const SCENARIO_OPTIONS = {
  goal: v.optional(typed(goalSchema) as v.GenericSchema<Goal>),
  deadline: deadlineOption,
  numbers: v.optional(changesTo(numbersSchema)),
};

/** Pairs of numbers, and the least by which the second must pass the first. */
const ORDERED = [
  ['startAge', 'lastAge', 1],
  ['fewestPeasants', 'startPeasants', 0],
  ['ration', 'feast', 1],
  ['minYield', 'maxYield', 0],
  ['minRuin', 'maxRuin', 0],
  ['minPrice', 'maxPrice', 0],
] as const;

/** The difficulty's table with these changes. Of two numbers that contradict each other, one that was given is named. */
export function readNumbers(difficulty: Difficulty, changes: Changes<Numbers> = {}): Numbers {
  const numbers = overlay<Numbers>(numbersFor(difficulty), changes);
  for (const [low, high, gap] of ORDERED) {
    if (numbers[low] + gap <= numbers[high]) continue;
    throw changes[low] === undefined
      ? badOption(`numbers.${high}`, `${gap ? '>' : '≥'} ${low} (${numbers[low]})`, numbers[high])
      : badOption(`numbers.${low}`, `${gap ? '<' : '≤'} ${high} (${numbers[high]})`, numbers[low]);
  }
  return numbers;
}

export const asksNothing = (goal: Goal) => goal.type === 'reach' && !STOCKS.some((stock) => goal[stock]);

/** Refuses a goal that asks for nothing, or for more years than there are. */
export function checkGoal(goal: Goal, { startAge, lastAge }: Numbers, deadline = Infinity): void {
  if (asksNothing(goal)) throw badOption('goal', STOCKS.join(', '), JSON.stringify(goal));
  const years = Math.min(lastAge - startAge, deadline);
  if (goal.type === 'survive' && goal.turns > years) throw badOption('goal.turns', `1…${years}`, goal.turns);
}
