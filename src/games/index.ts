import type { GameModule } from '../runtime/game-module.ts';
import conquest from './conquest/index.ts';

/** The tag's games. The first is the default, and comes with the script; any other is an `import()`. */
export const GAMES = {
  conquest: (): Promise<{ default: GameModule }> => Promise.resolve({ default: conquest }),
  dukedom: (): Promise<{ default: GameModule }> => import('./dukedom/index.ts'),
  quest: (): Promise<{ default: GameModule }> => import('./quest/index.ts'),
  defense: (): Promise<{ default: GameModule }> => import('./defense/index.ts'),
};

export type Mode = keyof typeof GAMES;
export const MODES = Object.keys(GAMES) as Mode[];
