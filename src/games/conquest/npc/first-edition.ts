import { TROOPS } from '../rules/types.ts';
import type { Traits } from './traits.ts';

const hard: Traits = {
  pace: 3,
  batch: 2,
  allies: 8,
  truce: 0,
  defends: true,
  cunning: true,
  reserve: 3,
  guard: 0.9,
  margin: 0.7,
  patience: 35,
  troops: TROOPS,
  nerve: 0,
  envy: 2,
};
const normal: Traits = {
  ...hard,
  pace: 25,
  allies: 3,
  truce: 450,
  cunning: false,
  reserve: 15,
  guard: 0,
  margin: 0,
};
const easy: Traits = {
  ...normal,
  pace: 50,
  batch: 1,
  troops: ['spearman', 'knight'],
  allies: 2,
  truce: 1200,
  defends: false,
};

/** The levels of a game that was begun under their first edition. They never change, so that it plays on as it did. */
export const FIRST_LEVELS = { easy, normal, hard };
