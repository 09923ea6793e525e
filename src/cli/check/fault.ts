import type { DukesError } from '../../engine/error.ts';

export type Path = readonly (string | number)[];

export interface Fault {
  /** The keys that lead to it from the top of the file. A fault of the whole file has none. */
  path?: Path;
  message: string;
}

/** A search that yields each fault, and returns what is sound. It is lazy, so a file of nothing but faults costs little. */
export type Search<T = void> = Generator<Fault, T>;

/** An error of the scenario at `base`, which names its field from that scenario's top. */
export function faultOf({ message, facts }: DukesError, base: Path = []): Fault {
  // Some errors have no `field`, and quote theirs only in the message, the one at fault last.
  const field =
    facts.field ?? message.match(/(?<=")\w+\.\d[\w.]*(?=")/g)?.at(-1) ?? /"(\w+)"/.exec(message)?.[1];
  const path = [...base, ...(field === undefined ? [] : String(field).split('.'))];
  if (!base.length) return { path, message };
  const prefix = base.join('.');
  const quoted = `"${facts.field}"`;
  const named = message.includes(quoted)
    ? message.replace(quoted, () => `"${prefix}.${facts.field}"`)
    : `In "${prefix}": ${message}`;
  return { path, message: named };
}
