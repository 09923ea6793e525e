import * as v from 'valibot';
import { isRecord } from './guards.ts';
import type { LocalText } from './local-text.ts';
import { randomSeed } from './random.ts';

/** The longest name and seed that a new game takes. */
export const MAX_NAME = 200;
const MAX_SEED = 1000;
const MAX_LANGUAGES = 20;

const upTo = (max: number) => v.maxLength<string, number, string>(max, `0…${max}`);

export const nameOption = v.nullish(v.pipe(v.string(), v.trim(), upTo(MAX_NAME)));

export const seedOption = v.nullish(v.union([v.pipe(v.string(), upTo(MAX_SEED)), v.number()]), randomSeed);

// JSON Schema takes a pattern with no flags.
const languageTag = v.pipe(v.string(), v.regex(/^[a-zA-Z]{2,3}(-[a-zA-Z\d]{2,8}){0,3}$/, 'en, fr, pt-BR…'));

/** A text of up to `max` characters, or an object of such texts by language. */
export function localText(max: number): v.GenericSchema<LocalText> {
  const words = v.pipe(v.string(), v.trim(), upTo(max));
  const byLanguage = v.pipe(v.record(languageTag, words), v.maxEntries(MAX_LANGUAGES, `0…${MAX_LANGUAGES}`));
  // A plain union would blame the whole text for a fault in one language.
  return v.lazy((given) =>
    given === undefined ? v.union([words, byLanguage]) : isRecord(given) ? byLanguage : words,
  );
}
