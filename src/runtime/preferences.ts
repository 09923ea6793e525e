import { markOf } from './mark.ts';
import type { Session } from './session.ts';

/** What the player has chosen for one tag. Under a game's mode stands whether they have seen its guide. */
export interface Preferences {
  mode?: string;
  lang?: string;
  theme?: string;
  sound?: boolean;
  [mode: string]: string | boolean | undefined;
}

/** Stores `changes` or, given none, takes up what an earlier visit left. */
export function remember({ tag: { preferences }, saves }: Session, changes?: Preferences): void {
  try {
    const item = markOf(saves.key, '');
    if (saves.wanted || changes) Object.assign(preferences, changes ?? JSON.parse(localStorage[item]));
    if (saves.wanted) localStorage[item] = JSON.stringify(preferences);
  } catch {
    // Where storage is empty, blocked, full or garbled, a choice lasts as long as the tag.
  }
}
