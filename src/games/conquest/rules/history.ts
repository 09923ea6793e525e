import { freeze } from '../../../engine/freeze.ts';
import { armyTroops } from './marching.ts';
import { might } from './troops.ts';
import type { ConquestState } from './types.ts';

export const FIRST_HISTORY_STEP = 10;
export const MAX_HISTORY = 128;

/** Samples the standings when that is due. A full history drops every other entry and doubles its interval. */
export function recordHistory(state: ConquestState, isLast = state.winner !== null): void {
  const { numbers, turn } = state;
  const due = () => turn % state.historyStep === 0 || isLast;
  if (due() && state.history.length >= MAX_HISTORY) {
    state.history = freeze(state.history.filter((_, index) => index % 2 === 0));
    state.historyStep *= 2;
  }
  if (!due()) return;

  const castles = state.dukes.map(() => 0);
  const strength = [...castles];
  for (const { owner, troops } of state.castles) {
    if (owner === null) continue;
    castles[owner]++;
    strength[owner] += might(numbers, troops, 'damage');
  }
  for (const army of state.armies) strength[army.owner] += might(numbers, armyTroops(army), 'damage');
  state.history = freeze([...state.history, { turn, castles, strength }]);
}
