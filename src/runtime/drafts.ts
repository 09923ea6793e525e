import type { Stored } from './entries.ts';

/** Where `localStorage` is blocked or full there are simply no drafts and no mark. */
function tolerate<T>(task: () => T): T | undefined {
  try {
    return task();
  } catch {
    return undefined;
  }
}

export const draftNames = (mark: string): string[] =>
  (tolerate(() => Object.keys(localStorage)) ?? [])
    .filter((item) => item.startsWith(mark) && item !== mark)
    .map((item) => item.slice(mark.length));

/** A draft that cannot be parsed counts as one without a game, so that it can be listed and deleted. */
export function readDraft(mark: string, name: string): Stored | null {
  const text = tolerate(() => localStorage.getItem(mark + name));
  return typeof text === 'string' ? Object(tolerate(() => JSON.parse(text))) : null;
}

export function dropDraft(mark: string, name: string): void {
  tolerate(() => localStorage.removeItem(mark + name));
}

export function writeMark(mark: string, text: string): void {
  tolerate(() => (text ? localStorage.setItem(mark, text) : localStorage.removeItem(mark)));
}
