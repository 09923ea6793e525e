import { levelKey } from './preferences.ts';
import type { Settings } from './settings.ts';
import type { TagContext } from './tag-context.ts';

/** For a level that the player picks, which a later visit takes up again. A link's or a save's is only chosen. */
export function chooseLevel({ settings, preferences }: TagContext, difficulty: Settings['difficulty']): void {
  preferences.set({ [levelKey(settings.get('mode'))]: difficulty });
  settings.choose({ difficulty });
}
