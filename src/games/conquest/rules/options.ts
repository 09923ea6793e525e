import * as v from 'valibot';
import { keyword, list, whole } from '../../../engine/fields.ts';
import { nameOption, seedOption } from '../../../engine/text-options.ts';
import { MAX_CASTLES, MAX_DUKES, MAX_GOLD, MAX_GRID, MAX_NEUTRALS, MIN_GRID } from './limits.ts';
import { RULE_SETS } from './numbers.ts';
import { PRESETS } from './presets.ts';
import { SCENARIO_OPTIONS, troopsOption } from './scenario-options.ts';
import { CONTROLLERS, DOORS, type Numbers } from './types.ts';

const { realm } = PRESETS;

const castleSchema = v.strictObject({
  x: whole(0, MAX_GRID),
  y: whole(0, MAX_GRID),
  door: v.optional(keyword(DOORS), 'south'),
  owner: v.optional(v.nullable(whole(0, MAX_DUKES - 1)), null),
  name: nameOption,
  level: v.optional(whole(1, 1000), 1),
  gold: v.optional(whole(0, MAX_GOLD), 0),
  troops: v.optional(troopsOption, {}),
});

export const optionsSchema = v.strictObject({
  mode: v.optional(keyword(['conquest'])),
  seed: seedOption,
  rules: v.optional(keyword(Object.keys(RULE_SETS) as (keyof typeof RULE_SETS)[]), 'original'),
  gridWidth: v.optional(whole(MIN_GRID, MAX_GRID), realm.gridWidth),
  gridHeight: v.optional(whole(MIN_GRID, MAX_GRID), realm.gridHeight),
  neutrals: v.optional(whole(0, MAX_NEUTRALS), realm.neutrals),
  dukes: v.optional(list(keyword(CONTROLLERS), 1, MAX_DUKES), ['human', ...Array(realm.npcs).fill('normal')]),
  names: v.optional(list(nameOption, 0, MAX_DUKES), []),
  castles: v.optional(list(castleSchema, 1, MAX_CASTLES)),
  ...SCENARIO_OPTIONS,
});

export type ConquestOptions = v.InferInput<typeof optionsSchema>;
/** Options once checked, with every default filled in. */
export type Setup = Omit<v.InferOutput<typeof optionsSchema>, 'numbers'> & {
  /** The whole table, if it is not the rule set's. */
  numbers?: Numbers;
  /** Only a room sets it: it is no option of a script's or a scenario's. */
  isMatch?: true;
};
export type CastlePlan = v.InferOutput<typeof castleSchema>;
