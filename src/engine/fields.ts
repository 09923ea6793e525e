import * as v from 'valibot';
import { DukesError } from './error.ts';
import { isRecord, isWhole } from './guards.ts';

// A schema's message only lists what it accepts, such as "1…9", so that it fits into a translated sentence.

/** "1.000" is left as text, since it is a thousand in some countries and one in others. */
const NUMERAL = /^\s*[+-]?\d+(\.00?)?(e\+?\d+)?\s*$/i;

/** A number in quotes is that number. */
export const unquote = (value: unknown): unknown =>
  typeof value === 'string' && NUMERAL.test(value) ? Number(value) : value;

/** A keyword as it is compared, or nothing if this is no text. */
export const asKeyword = (value: unknown): string =>
  typeof value === 'string' ? value.trim().toLowerCase() : '';

export const whole = (min: number, max: number) =>
  v.pipe(
    v.custom<number>((value) => isWhole(unquote(value), min, Infinity), `${min}…${max}`),
    v.transform(Number),
    v.maxValue(max, `${min}…${max}`),
  );

/** One of some words, in any letter case. Its input is typed as those words, so that a misspelt one does not compile. */
export const keyword = <const T extends readonly string[]>(words: T) =>
  v.pipe(
    v.string(words.join(', ')),
    v.trim(),
    v.toLowerCase(),
    v.picklist(words, words.join(', ')),
  ) as v.GenericSchema<T[number]>;

/** A `variant` whose `type` may be in any letter case, as other keywords may. */
export const typed = <T extends v.GenericSchema>(variant: T) =>
  v.pipe(
    v.unknown(),
    v.transform((given): unknown =>
      isRecord(given) && typeof given.type === 'string' ? { ...given, type: asKeyword(given.type) } : given,
    ),
    variant,
  );

/** Its length is checked before any of its items. */
export const list = <T extends v.GenericSchema>(item: T, min: number, max: number) =>
  v.pipe(
    v.custom<v.InferInput<T>[]>(Array.isArray, 'Array'),
    v.minLength(min),
    v.maxLength(max),
    v.array(item),
  );

export function badOption(field: string, expected: string, received: string | number): DukesError {
  const message = `Option "${field}" cannot be ${received}; expected ${expected}.`;
  return new DukesError('bad-option', message, { field, expected, received });
}

export const missingOption = (field: string): DukesError =>
  new DukesError('missing-option', `Option "${field}" is missing.`, { field });

/** Fills in the defaults, or throws an error that names the first field at fault. */
export function readOptions<T extends v.GenericSchema>(schema: T, options: unknown): v.InferOutput<T> {
  if (Array.isArray(options)) throw badOption('options', 'Object', 'Array');
  const result = v.safeParse(schema, options, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = (v.getDotPath(issue) ?? 'options').slice(0, 80);
  if (issue.expected === 'never')
    throw new DukesError('unknown-option', `Unknown option "${field}".`, { field });
  if (issue.path?.at(-1)?.origin === 'key' && issue.kind === 'schema') throw missingOption(field);
  const measured = issue.type.endsWith('length') ? `${field}.length` : field;
  const expected = issue.message.startsWith('Invalid') ? `${issue.expected}` : issue.message;
  const fault = badOption(measured, expected, issue.received.slice(0, 80));
  if (issue.type !== 'max_length') throw fault;
  const limit = Number(issue.requirement);
  const message = `Option "${field}" is too long: its length is ${issue.received}, and the limit is ${limit}.`;
  throw new DukesError(fault.code, message, { ...fault.facts, name: field, limit }, 'too-long');
}
