// The limits of the table of numbers, which are the same in a scenario and in a save.
import * as v from 'valibot';
import { badOption, whole } from '../../../engine/fields.ts';
import { overlay, type Changes } from '../../../engine/numbers.ts';
import { ENEMY_KINDS } from './enemies.ts';
import { HERO_KINDS } from './heroes.ts';
import type { Numbers } from './number-types.ts';
import { numbersFor, tabulate } from './numbers.ts';
import type { Difficulty } from './types.ts';

const { strictObject: object } = v;

export const points = whole(0, 999);
// The advisor packs a position into one number, which needs streaks under 10.
export const streak = whole(0, 9);
const positive = whole(1, 999);
const share = whole(0, 100);

export const each = <K extends string, S extends v.GenericSchema>(keys: readonly K[], schema: S) =>
  object(tabulate(keys, () => schema));

export const numbersSchema = object({
  heroes: each(
    HERO_KINDS,
    object({
      maxHp: positive,
      maxMana: whole(1, 200),
      light: positive,
      heavy: positive,
      heal: positive,
      specialDamage: points,
      specialHeal: points,
      counter: v.optional(points),
    }),
  ),
  enemies: each(
    ENEMY_KINDS,
    object({
      maxHp: positive,
      light: positive,
      heavy: positive,
      heavyChance: share,
      rest: streak,
      patience: streak,
      trait: share,
      curse: v.optional(share),
    }),
  ),
  costs: object({ light: whole(0, 0), heavy: positive, defend: positive, heal: positive, special: positive }),
  keyChance: whole(1, 100),
});

/** The difficulty's table with these changes. Of two numbers that contradict each other, one that was given is named. */
export function readNumbers(difficulty: Difficulty, changes: Changes<Numbers>): Numbers {
  const numbers = overlay<Numbers>(numbersFor(difficulty), changes);
  for (const kind of ENEMY_KINDS) {
    const { rest, patience } = numbers.enemies[kind];
    if (rest <= patience) continue;
    throw changes.enemies?.[kind]?.rest === undefined
      ? badOption(`numbers.enemies.${kind}.patience`, `≥ rest (${rest})`, patience)
      : badOption(`numbers.enemies.${kind}.rest`, `≤ patience (${patience})`, rest);
  }
  return numbers;
}
