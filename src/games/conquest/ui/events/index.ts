// What the player sees and hears of a game's events: a lazy part, which `EventLoader` downloads.
export { showEffects } from './effects.ts';
export { News } from './news.ts';
