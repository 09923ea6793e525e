import * as v from 'valibot';
import { DukesError } from './error.ts';
import { unquote } from './fields.ts';
import { isWhole } from './guards.ts';

export function damaged(field: string): DukesError {
  return new DukesError('damaged-save', `This file is damaged at "${field}".`, { field });
}

/** A number, or the length of a list or a text, is greater than the reader accepts. */
export function pastLimit(field: string, limit: number): DukesError {
  const message = `This file cannot be loaded: "${field}" is past its limit of ${limit}.`;
  return new DukesError('damaged-save', message, { field, limit }, 'past-limit');
}

/** Throws `damaged-save`, naming the field and the limit, unless the value is within it. */
export function demandAtMost(value: number, limit: number, field: string): void {
  if (value > limit) throw pastLimit(field, limit);
}

/** Throws `newer-version` if this is a number, and a later one than this release supports. */
export function demandKnownVersion(version: unknown, supported: number, field: string): void {
  if (typeof version !== 'number' || version <= supported) return;
  const message = `This file is from a newer release: its "${field}" is ${version}, and ${supported} is supported.`;
  throw new DukesError('newer-version', message, { field, version, supported });
}

/** Throws unless this is the number of a version that this release supports. */
export function demandVersion(stated: unknown, supported: number, field: string): void {
  const version = unquote(stated);
  demand(isWhole(version, 1, Infinity), field);
  demandKnownVersion(version, supported, field);
}

/** Throws `damaged-save`, naming the field, unless the condition holds. */
export function demand(holds: boolean, field: string): asserts holds {
  if (!holds) throw damaged(field);
}

/** Throws `damaged-save` unless the value fits the schema. Returns a copy, with its keys in the schema's order. */
export function demandShape<T extends v.GenericSchema>(schema: T, stored: unknown): v.InferOutput<T> {
  const result = v.safeParse(schema, stored, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = (v.getDotPath(issue) ?? 'state').slice(0, 80);
  throw issue.type.startsWith('max_') ? pastLimit(field, Number(issue.requirement)) : damaged(field);
}
