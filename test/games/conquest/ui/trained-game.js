import { KeepTraining } from '../../../../src/games/conquest/ui/events/keep-training.ts';
import { AssistedStore } from '../../../../src/runtime/assisted-store.ts';
import { englishTag } from '../english-tag.js';

/** A game whose castles keep training, with no page. `preferences` may be changed, and then `training` updated. */
export function trainedGame(game, preferences = {}, extras = {}) {
  const store = new AssistedStore(game, { spectate: false });
  store.extras.set(extras);
  const tag = { ...englishTag, preferences: { values: preferences }, announce() {} };
  const training = new KeepTraining(store, tag);
  return { store, training, preferences };
}
