// What a scenario adds to a stored state.
import * as v from 'valibot';
import { demand } from '../../../engine/damage.ts';
import { list, whole } from '../../../engine/fields.ts';
import { MAX_EVENTS, MAX_TURN } from '../../../engine/scenario.ts';
import { setGoal } from './goals.ts';
import { MAX_CASTLES, MAX_DUKES, MAX_GOLD, MAX_TROOPS } from './limits.ts';
import { prizesOf } from './prizes.ts';
import { goalWith, troopsOption } from './scenario-options.ts';
import { total } from './troops.ts';
import type { ConquestState } from './types.ts';

const amount = whole(0, MAX_TURN);

export const STORED_SCENARIO = {
  goal: v.optional(
    goalWith({
      seat: whole(0, MAX_DUKES - 1),
      progress: amount,
      target: amount,
      result: v.nullable(v.picklist(['met', 'missed'])),
    }),
  ),
  grants: v.optional(
    list(
      v.strictObject({
        turn: amount,
        castle: whole(0, MAX_CASTLES - 1),
        troops: troopsOption,
        gold: whole(0, MAX_GOLD),
      }),
      1,
      MAX_EVENTS,
    ),
  ),
};

export function checkStoredScenario(state: ConquestState): void {
  const { goal, grants = [], castles, winner, turn } = state;
  const granted = grants.reduce((sum, { troops }) => sum + total(troops), 0);
  demand(granted <= MAX_TROOPS && grants.every(({ castle }) => castle < castles.length), 'grants');
  if (!goal) return;
  demand(
    prizesOf(goal).every((id) => id < castles.length),
    'goal',
  );
  const { seat, target } = setGoal(state, goal);
  demand(goal.seat === seat && goal.target === target && goal.progress <= target, 'goal');
  demand(goal.type !== 'survive' || goal.progress === turn, 'goal.progress');
  demand((goal.result === 'met') === (winner === seat), 'goal.result');
}
