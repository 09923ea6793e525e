import conquestStrings from '../../locales/en/conquest.json';
import type { GameList } from '../runtime/game-module.ts';
import conquest from './conquest/index.ts';

export { CONQUEST_ELEMENTS as GAME_ELEMENTS } from './conquest/ui/public-elements.ts';

/** The tag's games. The first is the default, and comes with the script; any other is an `import()`. */
export const GAMES: GameList = {
  conquest: {
    load: async () => ({ default: conquest }),
    english: { conquest: conquestStrings },
    online: () => import('./conquest/online-listing.ts'),
  },
  dukedom: { load: () => import('./dukedom/index.ts') },
  quest: { load: () => import('./quest/index.ts') },
  defense: { load: () => import('./defense/index.ts'), online: () => import('./defense/online-listing.ts') },
};
