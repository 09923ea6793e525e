// A page that is closing cannot wait for IndexedDB, so whatever must not be lost is first written to
// `localStorage` as a draft. A draft's item is named by its game's item name, followed by a name of its own.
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

export function writeDraft(prefix: string, name: string, draft: Stored): void {
  ignoringFailure(() => localStorage.setItem(prefix + name, JSON.stringify(draft)));
}

export function dropDraft(prefix: string, name: string): void {
  ignoringFailure(() => localStorage.removeItem(prefix + name));
}
