// The options that only a scenario has: its goal, its numbers and what its events add to castles.
import * as v from 'valibot';
import { list, typed, whole } from '../../../engine/fields.ts';
import { changesTo } from '../../../engine/numbers.ts';
import { deadlineOption, eventsOption, MAX_TURN } from '../../../engine/scenario.ts';
import { MAX_CASTLES, MAX_GOLD, MAX_TROOPS } from './limits.ts';
import type { Goal } from './types.ts';

const count = v.optional(whole(0, MAX_TROOPS), 0);
export const troopsOption = v.strictObject({ spearman: count, knight: count, catapult: count });

const castle = whole(0, MAX_CASTLES - 1);
const turns = whole(1, MAX_TURN);

/** A goal, with these entries more. */
export const goalWith = <T extends v.ObjectEntries>(more: T) =>
  v.variant(
    'type',
    [
      v.strictObject({ type: v.literal('conquer'), ...more }),
      v.strictObject({ type: v.literal('capture'), castles: list(castle, 1, MAX_CASTLES), ...more }),
      v.strictObject({ type: v.literal('hold'), castle, turns, ...more }),
      v.strictObject({ type: v.literal('survive'), turns, ...more }),
    ],
    'conquer, capture, hold, survive',
  );

// Nothing is free, instant or motionless, so every game can be played out and saved.
const troopNumbers = v.strictObject({
  cost: whole(1, 100_000),
  turns: whole(1, 10_000),
  speed: whole(1, 100),
  health: whole(1, 100),
  damage: whole(1, 1000),
});
const numbersSchema = v.strictObject({
  troops: v.strictObject({ spearman: troopNumbers, knight: troopNumbers, catapult: troopNumbers }),
  income: whole(1, 1000),
  neutralIncome: whole(0, 1000),
  doorRate: whole(1, 30),
  levelCost: whole(1, 1_000_000),
  levelTurns: whole(1, 100_000),
  levelTurnsEach: whole(0, 10_000),
  drill: whole(0, 1000),
  walls: whole(0, 1000),
  pikes: whole(0, 100),
  levy: whole(1, 50),
});

export const SCENARIO_OPTIONS = {
  goal: v.optional(typed(goalWith({})) as v.GenericSchema<Goal>),
  deadline: deadlineOption,
  numbers: v.optional(changesTo(numbersSchema)),
  events: eventsOption({
    castle: v.optional(castle),
    troops: v.optional(troopsOption),
    gold: v.optional(whole(0, MAX_GOLD)),
  }),
};
