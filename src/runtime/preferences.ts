import { markOf } from './mark.ts';
import type { Session } from './session.ts';
import { readSetting } from './settings.ts';

/** What the player has chosen for one tag. `guided` names the games whose guide they have seen. */
export interface Preferences {
  lang?: string;
  theme?: string;
  sound?: boolean;
  guided?: Record<string, boolean>;
}

/** Takes up what an earlier visit left. Storage that is empty, blocked or garbled changes nothing. */
export function recall({ table: { preferences, setup }, saves }: Session): void {
  try {
    if (saves.wanted) Object.assign(preferences, JSON.parse(localStorage[markOf(saves.key, '')]));
    for (const name of ['lang', 'theme'] as const) {
      const value = readSetting(name, preferences[name] ?? null);
      // A locked tag has no settings screen on which to take a choice back.
      if (value && !setup.get('locked')) setup.choices[name] = value as never;
    }
  } catch {
    return;
  }
}

/** Where nothing may or can be stored, a choice lasts as long as the tag. */
export function remember({ table, saves }: Session, changes: Preferences): void {
  const text = JSON.stringify(Object.assign(table.preferences, changes));
  try {
    if (saves.wanted) localStorage[markOf(saves.key, '')] = text;
  } catch {
    return;
  }
}
