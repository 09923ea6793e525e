// Finds the drafts that `writeDraft` has left.
import type { Stored } from './entries.ts';
import { ignoringFailure } from './ignoring-failure.ts';

export const draftNames = (prefix: string): string[] =>
  (ignoringFailure(() => Object.keys(localStorage)) ?? [])
    .filter((item) => item.startsWith(prefix) && item !== prefix)
    .map((item) => item.slice(prefix.length));

/** A draft that cannot be parsed counts as one without a game, so that it can be listed and deleted. */
export function readDraft(prefix: string, name: string): Stored | null {
  const text = ignoringFailure(() => localStorage.getItem(prefix + name));
  return typeof text === 'string' ? Object(ignoringFailure(() => JSON.parse(text))) : null;
}

export function dropDraft(prefix: string, name: string): void {
  ignoringFailure(() => localStorage.removeItem(prefix + name));
}
