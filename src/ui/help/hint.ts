import { html, nothing, type TemplateResult } from 'lit';
import { query } from 'lit/decorators.js';
import { EMPTY, filter, merge, skip } from 'rxjs';
import type { Shape } from '../../engine/contract.ts';
import { isWhole } from '../../engine/guards.ts';
import { deepQuery } from '../deep-dom.ts';
import { CLOSE } from '../glyphs.ts';
import { icon } from '../icon.ts';
import { HelpElement } from './help-element.ts';
import styles from './hint.css';

export interface Advice {
  text: string;
  /** What to select, by id. */
  select?: number;
  /** A selector for the piece to ring, such as an attack's target. */
  ring?: string;
}

/** The advisor's next order in words, with a button that gives it. A game's `help.hint` extends this. */
export abstract class Hint<S extends Shape> extends HelpElement<S> {
  static override styles = styles;

  @query('.advice') private card!: HTMLElement | null;
  #order: S['command'] | null = null;
  /** The game as it stood when the advice was given. */
  #advisedOn!: S['snapshot'];
  #ringed: Element[] = [];

  /** Puts an order into words. `null` is the advice to wait. */
  protected abstract describe(order: S['command'] | null, snapshot: S['snapshot']): Advice;

  /** Override it to mark the order in the game's picture. It may change the selection without closing the hint. */
  protected pointOut(_order: S['command'] | null): void {}

  /** Override it, and `obey`, for advice that the rules' own advisor cannot give. */
  protected suggest(): S['command'] | null {
    return this.store.game.suggest();
  }

  protected obey(order: S['command']): void {
    void this.store.dispatch(order);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { tag, store } = this;
    // Moving the tag connects the same hint again.
    if (!this.hasUpdated) this.#count();
    this.#order = this.suggest();
    this.pointOut(this.#order);
    this.#advisedOn = this.snapshot;
    const { text, select, ring } = this.describe(this.#order, this.#advisedOn);
    if (!this.#order) {
      tag.notify(text);
      return this.#close();
    }
    tag.announce(text);
    if (select !== undefined) store.select(select);
    const places = [this.shell, ...tag.presence.others$.value];
    this.#ringed = ring ? places.flatMap((place) => deepQuery(place, ring) ?? []) : [];
    for (const piece of this.#ringed) piece.classList.add('advised');

    const { session } = this.services;
    const selected = store.selected$.value;
    const turnedAway$ = store.selected$.pipe(filter((id) => id !== selected));
    // In a game without a clock, any order answers the question that the advice was for.
    const answered$ = session.module?.time?.pace ? EMPTY : store.snapshot$.pipe(skip(1));
    this.watch(merge(turnedAway$, answered$, session.ended$), () => this.#close());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const piece of this.#ringed) piece.classList.remove('advised');
  }

  protected override render(): TemplateResult | typeof nothing {
    const order = this.#order;
    if (!order) return nothing;
    const follow = (): void => {
      this.#close();
      this.obey(order);
    };
    return html`<div class="card row advice" role="group" aria-label=${this.t('toolbar.hint')} @keydown=${this.#onKeyDown}>
      <p id="advice">${this.describe(order, this.#advisedOn).text}</p>
      <button class="primary" aria-describedby="advice" @click=${follow}>${this.t('hint.obey')}</button>
      <button class="quiet" aria-label=${this.t('notice.dismiss')} @click=${this.#close}>${icon(CLOSE)}</button>
    </div>`;
  }

  protected override firstUpdated(): void {
    const { card } = this;
    if (!card) return;
    // The card moves down if it would cover what it points at.
    const ring = this.#ringed.at(0)?.getBoundingClientRect();
    if (ring && ring.top < card.getBoundingClientRect().bottom) {
      card.style.marginTop = `${ring.height + card.offsetHeight + 12}px`;
    }
    // From the keyboard, Enter then follows the advice.
    if (this.shell.focused?.matches(':focus-visible'))
      card.querySelector('button')!.focus({ preventScroll: true });
  }

  /** The host page is told, at the end, how many hints a game took. */
  #count(): void {
    const { extras } = this.store;
    const hints = extras.get('hints');
    extras.set({ hints: isWhole(hints, 0, Infinity) ? hints + 1 : 1 });
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    this.#close();
  }

  #close(): void {
    if (this.matches(':focus-within')) this.shell.passFocus();
    this.shell.help.close('hint');
  }
}
