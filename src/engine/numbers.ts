// A scenario's `numbers`: any part of a game's table, laid over the rest.
import * as v from 'valibot';
import { isRecord } from './guards.ts';

/** A table with every number left optional, at any depth. A list is given whole or not at all. */
export type Changes<T> = T extends readonly unknown[]
  ? T
  : T extends object
    ? { [Key in keyof T]?: Changes<T[Key]> }
    : T;

/** The schema of changes to a table that is made of `strictObject`s. */
export function changesTo<T extends v.GenericSchema>(table: T): v.GenericSchema<Changes<v.InferOutput<T>>> {
  const loosen = (schema: v.GenericSchema): v.GenericSchema => {
    if (!('entries' in schema)) return schema;
    const entries = Object.entries(schema.entries as Record<string, v.GenericSchema>);
    return v.strictObject(Object.fromEntries(entries.map(([key, each]) => [key, v.optional(loosen(each))])));
  };
  return loosen(table) as v.GenericSchema<Changes<v.InferOutput<T>>>;
}

/** A copy of a table with these changes, and with its keys in their own order. */
export function overlay<T>(table: T, changes: Changes<T> | undefined): T {
  if (!isRecord(table) || !isRecord(changes)) return structuredClone((changes as T) ?? table);
  const keys = Object.keys({ ...table, ...changes });
  return Object.fromEntries(keys.map((key) => [key, overlay<unknown>(table[key], changes[key])])) as T;
}
