import type { Game } from '../../../../engine/contract.ts';
import type { AssistedStore } from '../../../../runtime/assisted-store.ts';
import type { Store } from '../../../../runtime/store.ts';
import type { TagContext } from '../../../../runtime/tag-context.ts';
import type { Conquest } from '../../rules/index.ts';
import { castlesOf } from '../queries.ts';
import { EventLoader } from './event-loader.ts';

export const wantsTraining = ({ bots, humans }: Game, tag: TagContext): boolean =>
  tag.preferences.values.keepTraining !== false && !bots[humans[0]];

/** Has the player's castles keep training. The clock waits for no download, so the first orders are given here. */
export function assist(store: AssistedStore, tag: TagContext): void {
  const game = store.game as Game<Conquest>;
  if (!store.extras.get('training') && wantsTraining(game, tag)) {
    for (const { id, train } of castlesOf(game.snapshot()))
      if (!train) game.dispatch({ type: 'standing', castle: id, train: 'spearman' });
    store.refresh();
  }
  const loader = store.instances.get(EventLoader, store as Store as Store<Conquest>, tag);
  loader.training?.update();
  void loader.load();
}
