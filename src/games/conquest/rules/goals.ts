import type { ConquestState, Goal, GoalStatus } from './types.ts';

/** What one turn did to the castle that is to be held. */
export type Tenure = 'kept' | 'lost' | null;

const held = ({ castles }: ConquestState, seat: number, ids = [...castles.keys()]): number =>
  ids.filter((id) => castles[id].owner === seat).length;

function progressOf(state: ConquestState, goal: GoalStatus, tenure: Tenure): number {
  switch (goal.type) {
    case 'conquer':
      return held(state, goal.seat);
    case 'capture':
      return held(state, goal.seat, goal.castles);
    case 'hold':
      return goal.progress + Number(tenure === 'kept');
    case 'survive':
      return state.turn;
  }
}

function resultOf(state: ConquestState, goal: GoalStatus, tenure: Tenure): GoalStatus['result'] {
  const { seat, progress, target } = goal;
  // Nobody is left to stop a duke who has the whole map.
  if (state.winner === seat) return 'met';
  if (tenure === 'lost' || state.dukes[seat].out) return 'missed';
  if (progress < target || goal.type === 'conquer') return null;
  return held(state, seat) ? 'met' : 'missed';
}

/** A goal as it stands before the first turn. */
export function setGoal(state: ConquestState, goal: Goal): GoalStatus {
  const { dukes, castles } = state;
  const seat = dukes.find(({ controller }) => controller === 'human')?.id ?? 0;
  const target = 'turns' in goal ? goal.turns : (goal.type === 'capture' ? goal.castles : castles).length;
  const status: GoalStatus = { ...goal, seat, progress: 0, target, result: null };
  return { ...status, progress: progressOf(state, status, null) };
}

/** Judges a goal once a turn has been played. */
export function judgeGoal(state: ConquestState, goal: GoalStatus, tenure: Tenure): void {
  goal.progress = progressOf(state, goal, tenure);
  goal.result = resultOf(state, goal, tenure);
  if (goal.result === 'met') state.winner = goal.seat;
}
