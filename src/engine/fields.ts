import * as v from 'valibot';
import { DukesError } from './error.ts';
import { isWhole } from './guards.ts';

// A schema's message only lists what it accepts, such as "1…9", so that it fits into a translated sentence.

export const whole = (min: number, max: number) =>
  v.custom<number>((value) => isWhole(value, min, max), `${min}…${max}`);

/** One of some words, in any letter case. */
export const keyword = <const T extends readonly string[]>(words: T) =>
  v.pipe(v.string(words.join(', ')), v.trim(), v.toLowerCase(), v.picklist(words, words.join(', ')));

export const list = <T extends v.GenericSchema>(item: T, min: number, max: number) =>
  v.pipe(v.array(item), v.minLength(min), v.maxLength(max));

export function badOption(field: string, expected: string, received: string | number): DukesError {
  const message = `Option "${field}" cannot be ${received}; expected ${expected}.`;
  return new DukesError('bad-option', message, { field, expected, received });
}

/** Fills in the defaults, or throws an error that names the first field at fault. */
export function readOptions<T extends v.GenericSchema>(schema: T, options: unknown): v.InferOutput<T> {
  if (Array.isArray(options)) throw badOption('options', 'Object', 'Array');
  const result = v.safeParse(schema, options, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = (v.getDotPath(issue) ?? 'options').slice(0, 80);
  if (issue.expected === 'never')
    throw new DukesError('unknown-option', `Unknown option "${field}".`, { field });
  if (issue.path?.at(-1)?.origin === 'key') {
    throw new DukesError('missing-option', `Option "${field}" is missing.`, { field });
  }
  const measured = issue.type.endsWith('length') ? `${field}.length` : field;
  const expected = issue.message.startsWith('Invalid') ? `${issue.expected}` : issue.message;
  throw badOption(measured, expected, issue.received.slice(0, 80));
}
