import type { Store } from '../../../../runtime/store.ts';
import type { TagContext } from '../../../../runtime/tag-context.ts';
import type { Conquest } from '../../rules/index.ts';
import type { ConquestSnapshot } from '../../rules/types.ts';

/**
 * The base of the state that one game's elements share, each class reached by `uiState(TheClass)`. It lasts as
 * long as the store, so its subscriptions to the store and to other such state need no end.
 */
export class ConquestState {
  protected readonly store: Store<Conquest>;
  protected readonly tag: TagContext;

  constructor(store: Store<Conquest>, tag: TagContext) {
    this.store = store;
    this.tag = tag;
  }

  protected get snapshot(): ConquestSnapshot {
    return this.store.snapshot$.value;
  }

  protected uiState<T>(type: new (store: Store<Conquest>, tag: TagContext) => T): T {
    return this.store.instances.get(type, this.store, this.tag);
  }
}
