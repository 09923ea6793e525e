import { DukesError } from '../engine/error.ts';
import { plainLevel, type Settings } from './settings.ts';

/** The difficulties of a game that has no `master` and no `classic`. */
export const PLAIN_DIFFICULTIES = ['easy', 'normal', 'hard'] as const;

/** Reads `master` as `hard` and `classic` as `normal`, with a warning unless the options `given` override it anyway. */
export function plainDifficulty(
  mode: string,
  { difficulty }: Settings,
  given: Record<string, unknown>,
  warn: (fault: DukesError) => void,
): (typeof PLAIN_DIFFICULTIES)[number] {
  const level = plainLevel(difficulty);
  if (level !== difficulty && !given.difficulty) {
    const message = `difficulty="${difficulty}" plays as ${level}: ${mode} accepts ${PLAIN_DIFFICULTIES.join(', ')}.`;
    console.warn(`<dukes-of-the-realm> ${message}`);
    warn(new DukesError('bad-attribute', message));
  }
  return level;
}
