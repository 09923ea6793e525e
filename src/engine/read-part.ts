import { damaged, pastLimit } from './damage.ts';
import type { DukesError } from './error.ts';

/** Reads a part of a file. A fault in it is named from the top of the file. */
export function readPart<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const { code, facts } = error as Partial<DukesError>;
    if (code === 'newer-version') throw error;
    const { field = 'state', limit } = facts ?? {};
    const named = field === 'state' ? path : `${path}.${field}`;
    throw limit === undefined ? damaged(named) : pastLimit(named, Number(limit));
  }
}
