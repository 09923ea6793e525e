import { DukesError } from '../../../engine/error.ts';
import type { Settings } from '../../../runtime/settings.ts';
import { DIFFICULTIES } from '../rules/numbers.ts';
import type { Setup } from '../rules/types.ts';

export const DIFFICULTY_NAMES = Object.keys(DIFFICULTIES);

export function dukedomOptions(
  { seed, difficulty, playerName }: Settings,
  given: Record<string, unknown>,
  warn: (fault: DukesError) => void,
): Setup {
  if (difficulty === 'classic') {
    const message = `difficulty="classic" is ignored: dukedom accepts ${DIFFICULTY_NAMES.join(', ')}.`;
    difficulty = 'normal';
    if (!given.difficulty) {
      console.warn(`<dukes-of-the-realm> ${message}`);
      warn(new DukesError('bad-attribute', message));
    }
  }
  return { seed: String(seed), difficulty, name: playerName, ...given };
}
