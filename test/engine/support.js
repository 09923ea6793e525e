/** A tiny game: each seat adds to one sum, and the computer's seat 1 adds one after every turn. */
export const tally = {
  mode: 'tally',
  version: 2,
  create: () => ({ seed: 's', turn: 0, sum: 0 }),
  open: (state, emit) => ({
    over: false,
    seats: 2,
    humans: [0],
    apply({ type }) {
      if (type !== 'add') return 'unknown-command';
      emit({ type: 'adding' });
      state.sum++;
      return { type };
    },
    advance: () => state.turn++,
    think: (seat) => (seat ? [{ type: 'add' }] : []),
    snapshot: () => ({ ...state }),
    suggest: () => null,
  }),
};
