import type { DukesError } from '../../../engine/error.ts';
import { plainDifficulty } from '../../../runtime/difficulty.ts';
import type { Settings } from '../../../runtime/settings.ts';
import type { Setup } from '../rules/types.ts';

export function dukedomOptions(
  settings: Settings,
  given: Record<string, unknown>,
  warn: (fault: DukesError) => void,
): Setup {
  const difficulty = plainDifficulty('dukedom', settings, given, warn);
  return { seed: String(settings.seed), difficulty, name: settings.playerName, ...given };
}
