import type { Rules } from '../engine/contract.ts';

/** Rules for following a room's entries, among which are the NPCs' commands. */
export const withoutNpcs = (rules: Rules): Rules => ({
  ...rules,
  open: (state, emit) => Object.assign(rules.open(state, emit), { think: undefined }),
});
