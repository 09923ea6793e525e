// The rules of a tiny game: draw buckets from a well until the trough is full.
import * as v from 'valibot';
import { readOptions, whole } from '../../src/engine/fields.ts';

export const FULL = 3;

export const wellRules = {
  mode: 'well',
  version: 1,
  create: ({ seed }) => ({ seed, turn: 0 }),
  open: (state, emit) => ({
    seats: 1,
    humans: [0],
    get over() {
      return state.turn >= FULL;
    },
    apply(command) {
      if (command.type !== 'draw') return 'not-a-bucket';
      state.turn++;
      emit({ type: 'splash', buckets: state.turn });
      return { type: 'draw' };
    },
    snapshot(seat) {
      const end = this.over
        ? { status: 'over', outcome: 'won', winner: 0 }
        : { status: 'playing', outcome: null, winner: null };
      return { mode: 'well', turn: state.turn, seat, ...end };
    },
    suggest() {
      return this.over ? null : { type: 'draw' };
    },
  }),
};

const schema = v.strictObject({ seed: v.string() });

export const wellReader = {
  schema,
  options: (given) => readOptions(schema, given),
  state: (stored) => readOptions(v.strictObject({ seed: v.string(), turn: whole(0, FULL) }), stored),
};
