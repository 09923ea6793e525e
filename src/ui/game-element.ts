import { consume } from '@lit/context';
import type { Shape } from '../engine/contract.ts';
import type { GameInput } from '../runtime/game-module.ts';
import type { Store } from '../runtime/store.ts';
import type { TagContext } from '../runtime/tag-context.ts';
import { BaseElement } from './base-element.ts';
import { storeContext } from './contexts.ts';
import { StreamController } from './stream-controller.ts';

/** An element that shows one game, and renders again at each snapshot. Each new game gets new elements. */
export class GameElement<S extends Shape = Shape> extends BaseElement {
  @consume({ context: storeContext }) private anyStore!: Store;

  constructor() {
    super();
    new StreamController(this, () => this.store.snapshot$);
  }

  protected get store(): Store<S> {
    return this.anyStore as unknown as Store<S>;
  }

  protected get snapshot(): S['snapshot'] {
    return this.store.snapshot$.value;
  }

  /**
   * State that all of this game's elements share, wherever they are, and that outlives them: a selection, or
   * a plan half made. There is one instance of the class for each game in play.
   */
  protected uiState<T>(type: new (store: Store<S>, tag: TagContext) => T): T {
    return this.store.instances.get(type, this.store, this.tag);
  }
}

/** The element at the root of a game's picture. */
export interface Scene extends HTMLElement, GameInput {}
