import { DukesError } from '../engine/error.ts';
import type { Settings } from './settings.ts';

/** The difficulties of a game that has no `classic` one. */
export const PLAIN_DIFFICULTIES = ['easy', 'normal', 'hard'] as const;

/** Reads `classic` as `normal`, with a warning unless the options `given` override it anyway. */
export function plainDifficulty(
  mode: string,
  { difficulty }: Settings,
  given: Record<string, unknown>,
  warn: (fault: DukesError) => void,
): (typeof PLAIN_DIFFICULTIES)[number] {
  if (difficulty !== 'classic') return difficulty;
  if (!given.difficulty) {
    const message = `difficulty="classic" is ignored: ${mode} accepts ${PLAIN_DIFFICULTIES.join(', ')}.`;
    console.warn(`<dukes-of-the-realm> ${message}`);
    warn(new DukesError('bad-attribute', message));
  }
  return 'normal';
}
