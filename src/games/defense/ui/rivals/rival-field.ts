import { ContextProvider } from '@lit/context';
import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { BehaviorSubject } from 'rxjs';
import type { Store } from '../../../../runtime/store.ts';
import { storeContext } from '../../../../ui/contexts.ts';
import { GameElement } from '../../../../ui/game-element.ts';
import type { Defense } from '../../rules/types.ts';
import type { DefenseSnapshot } from '../../rules/view.ts';

/** `<dukes-rival-field>`: a battlefield that is given the same game as another seat sees it. */
export class RivalField extends GameElement<Defense> {
  @property({ attribute: false }) seat = 0;

  readonly #provider = new ContextProvider(this, { context: storeContext });
  #snapshot$?: BehaviorSubject<DefenseSnapshot>;

  override connectedCallback(): void {
    super.connectedCallback();
    const { game, events$, progress$, running$ } = this.store;
    const snapshot$ = (this.#snapshot$ ??= new BehaviorSubject(game.snapshot(this.seat)));
    this.watch(this.store.snapshot$, () => snapshot$.next(game.snapshot(this.seat)));
    // A battlefield only watches, so it needs no more of a store than these streams.
    this.#provider.setValue({ snapshot$, events$, progress$, running$ } as unknown as Store);
  }

  protected override render(): TemplateResult {
    return html`<div><dukes-battlefield></dukes-battlefield></div>`;
  }
}
