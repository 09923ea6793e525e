// What a game's first turn can do without: a lazy part, which `EventLoader` downloads.
export { showEffects } from './effects.ts';
export { itemTip } from './item-tip.ts';
export { KeepTraining } from './keep-training.ts';
export { News } from './news.ts';
