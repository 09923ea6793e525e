// A page that is closing cannot wait for IndexedDB, so whatever must not be lost is first written to
// `localStorage` as a draft. A draft's item is named by its game's item name, followed by a name of its own.
import type { Stored } from './entries.ts';
import { ignoringFailure } from './ignoring-failure.ts';

export function writeDraft(prefix: string, name: string, draft: Stored): void {
  ignoringFailure(() => localStorage.setItem(prefix + name, JSON.stringify(draft)));
}
