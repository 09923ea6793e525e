import * as v from 'valibot';
import { DukesError } from './error.ts';

export function damaged(field: string): DukesError {
  return new DukesError('damaged-save', `This save is damaged at "${field}".`, { field });
}

/** Throws unless something that every real save satisfies holds. */
export function demand(holds: boolean, field: string): asserts holds {
  if (!holds) throw damaged(field);
}

/** Returns the value itself, not a copy: its keys keep their order, so it serializes as it did before. */
export function demandShape<T extends v.GenericSchema>(schema: T, stored: unknown): v.InferOutput<T> {
  const { issues } = v.safeParse(schema, stored, { abortEarly: true });
  if (issues) throw damaged((v.getDotPath(issues[0]) ?? 'state').slice(0, 80));
  return stored;
}
