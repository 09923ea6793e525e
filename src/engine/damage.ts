import * as v from 'valibot';
import { DukesError } from './error.ts';

export function damaged(field: string): DukesError {
  return new DukesError('damaged-save', `This file is damaged at "${field}".`, { field });
}

/** Throws `damaged-save`, naming the field, unless the condition holds. */
export function demand(holds: boolean, field: string): asserts holds {
  if (!holds) throw damaged(field);
}

/** Throws `damaged-save` unless the value fits the schema. Returns a copy, with its keys in the schema's order. */
export function demandShape<T extends v.GenericSchema>(schema: T, stored: unknown): v.InferOutput<T> {
  const result = v.safeParse(schema, stored, { abortEarly: true });
  if (result.success) return result.output;
  throw damaged((v.getDotPath(result.issues[0]) ?? 'state').slice(0, 80));
}
