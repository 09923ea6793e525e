import * as v from 'valibot';
import { randomSeed } from './random.ts';

/** The longest name and seed that a new game takes. */
export const MAX_NAME = 200;
const MAX_SEED = 1000;

const upTo = (max: number) => v.maxLength<string, number, string>(max, `0…${max}`);

export const nameOption = v.nullish(v.pipe(v.string(), v.trim(), upTo(MAX_NAME)));

export const seedOption = v.nullish(v.union([v.pipe(v.string(), upTo(MAX_SEED)), v.number()]), randomSeed);
