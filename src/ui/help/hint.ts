import { html, nothing, type TemplateResult } from 'lit';
import type { Shape } from '../../engine/contract.ts';
import { deepActiveElement, deepQuery } from '../deep-dom.ts';
import { CLOSE } from '../glyphs.ts';
import { icon } from '../icon.ts';
import { ShellElement } from '../shell-element.ts';
import styles from './hint.css';

export interface Advice {
  text: string;
  /** What to select, by id. */
  select?: number;
  /** A selector for the piece to ring, such as an attack's target. */
  ring?: string;
}

/** The advisor's next order in words, with a button that gives it. A game's `help.hint` extends this. */
export abstract class Hint<S extends Shape> extends ShellElement {
  static override styles = styles;
  #order: S['command'] | null = null;
  #snapshot!: S['snapshot'];
  #ringed?: Element | null;

  /** Words an order, or `null` for the advice to wait. */
  protected abstract word(order: S['command'] | null, snapshot: S['snapshot']): Advice;

  override connectedCallback(): void {
    super.connectedCallback();
    const { tag, store } = this.session;
    const { game, snapshot$, selected$ } = store!;
    this.#order = game.suggest();
    this.#snapshot = snapshot$.value;
    const { text, select: target, ring } = this.word(this.#order, this.#snapshot);
    if (!this.#order) {
      tag.notify(text);
      return this.remove();
    }
    tag.announce(text);
    if (target !== undefined) store!.select(target);
    this.#ringed = ring ? deepQuery(this.shell, ring) : null;
    this.#ringed?.classList.add('advised');
    // The advice is withdrawn once the player turns to something else.
    const selected = selected$.value;
    this.watch(selected$, (id) => id === selected || this.#close());
    this.watch(this.session.ended$, () => this.#close());
    // In a game without a clock, any order answers the question that the advice was for.
    if (!this.session.module!.pace) this.watch(snapshot$, (now) => now === this.#snapshot || this.#close());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#ringed?.classList.remove('advised');
  }

  protected override render(): TemplateResult | typeof nothing {
    const order = this.#order;
    if (!order) return nothing;
    const obey = (): void => {
      this.#close();
      void this.session.store!.dispatch(order);
    };
    return html`<div class="card row advice" role="group" aria-label=${this.t('toolbar.hint')} @keydown=${this.#press}>
      <p id="advice">${this.word(order, this.#snapshot).text}</p>
      <button class="primary" aria-describedby="advice" @click=${obey}>${this.t('hint.obey')}</button>
      <button class="quiet" aria-label=${this.t('notice.dismiss')} @click=${this.#close}>${icon(CLOSE)}</button>
    </div>`;
  }

  protected override firstUpdated(): void {
    const card = this.querySelector<HTMLElement>('.advice');
    if (!card || !this.isConnected) return;
    const { bottom } = card.getBoundingClientRect();
    const ring = this.#ringed?.getBoundingClientRect();
    if (ring && ring.top < bottom) card.style.marginTop = `${ring.height + card.offsetHeight + 12}px`;
    // From the keyboard, Enter then follows the advice.
    if (deepActiveElement(this)?.matches(':focus-visible')) {
      card.querySelector('button')!.focus({ preventScroll: true });
    }
  }

  #press(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    this.#close();
  }

  #close(): void {
    // The shell hands the focus on to the game.
    if (this.matches(':focus-within')) this.shell.focus({ preventScroll: true });
    this.remove();
    this.shell.requestUpdate();
  }
}
