import { ContextProvider } from '@lit/context';
import { html, type TemplateResult } from 'lit';
import { BehaviorSubject } from 'rxjs';
import { storeContext } from '../../../../ui/contexts.ts';
import { type Store } from '../../../../runtime/store.ts';
import { GameElement } from '../../../../ui/game-element.ts';
import type { Defense } from '../../rules/types.ts';

/** `<dukes-rival-field>`: a battlefield that is given the same game as another seat sees it. */
export class RivalField extends GameElement<Defense> {
  declare seat: number;
  readonly #stage = document.createElement('div');
  readonly #provider = new ContextProvider(this.#stage, { context: storeContext });

  override connectedCallback(): void {
    super.connectedCallback();
    const { store } = this;
    const { events$, progress$, running$ } = store;
    const snapshot$ = new BehaviorSubject(store.game.snapshot(this.seat));
    this.watch(store.snapshot$, () => snapshot$.next(store.game.snapshot(this.seat)));
    // A battlefield only watches, so it needs none of a store's orders.
    this.#provider.setValue({ snapshot$, events$, progress$, running$ } as unknown as Store);
    this.#stage.replaceChildren(document.createElement('dukes-battlefield'));
  }

  protected override render(): TemplateResult {
    return html`${this.#stage}`;
  }
}
