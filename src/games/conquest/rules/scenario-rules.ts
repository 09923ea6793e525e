import type { Rules } from '../../../engine/contract.ts';
import { createAdvisor } from '../npc/goal-advisor.ts';
import { judgeGoal, setGoal, type Tenure } from './goals.ts';
import { recordHistory } from './history.ts';
import type { Conquest } from './index.ts';
import { noTroops } from './troops.ts';
import { TROOPS, type ConquestState, type Emit } from './types.ts';

function payGrants({ grants = [], castles, turn }: ConquestState, emit: Emit): void {
  for (const { turn: due, castle, troops, gold } of grants) {
    if (due !== turn) continue;
    for (const troop of TROOPS) castles[castle].troops[troop] += troops[troop];
    castles[castle].gold += gold;
    emit({ type: 'grant', castle, troops: { ...troops }, gold });
  }
}

/** Conquest with a scenario's goal and grants. They are kept apart so that a plain game need not download them. */
export const withGoals = (rules: Rules<Conquest>): Rules<Conquest> => ({
  ...rules,
  create(setup) {
    const state = rules.create(setup);
    if (setup.goal || setup.deadline) state.goal = setGoal(state, setup.goal ?? { type: 'conquer' });
    const grants = setup.events?.flatMap(({ turn, castle, troops = noTroops(), gold = 0 }) =>
      castle === undefined ? [] : [{ turn, castle, troops, gold }],
    );
    if (grants?.length) state.grants = grants;
    payGrants(state, () => {});
    return state;
  },
  open(state, emit) {
    const { goal, castles } = state;
    if (!goal && !state.grants) return rules.open(state, emit);
    const toHold = goal?.type === 'hold' ? castles[goal.castle] : undefined;
    let tenure: Tenure = null;
    const world = rules.open(state, (event) => {
      // It may be taken and retaken within one turn.
      if (event.type === 'capture' && event.castle === toHold?.id && event.previousOwner === goal!.seat)
        tenure = 'lost';
      emit(event);
    });
    const advise = createAdvisor(state);
    return {
      ...world,
      get over() {
        return world.over || !!goal?.result;
      },
      advance() {
        tenure = toHold && toHold.owner === goal!.seat ? 'kept' : null;
        world.advance!();
        payGrants(state, emit);
        if (!goal) return;
        judgeGoal(state, goal, tenure);
        const isLast = goal.result || state.turn === state.scenario?.deadline;
        if (isLast && state.history.at(-1)!.turn < state.turn) recordHistory(state, true);
      },
      snapshot(seat) {
        const snapshot = world.snapshot(seat);
        if (!goal) return snapshot;
        // A goal that is met defeats every other duke, and one that is missed its own.
        const isBeaten = goal.result === (seat === goal.seat ? 'missed' : 'met');
        return {
          ...snapshot,
          status: goal.result ? 'over' : snapshot.status,
          outcome: isBeaten ? 'lost' : snapshot.outcome,
          goal: structuredClone(goal),
        };
      },
      suggest(seat) {
        const [order] = advise(seat);
        return order ? { ...order, seat } : null;
      },
    };
  },
});
