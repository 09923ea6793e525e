import { html, type TemplateResult } from 'lit';
import type { Shape } from '../../engine/contract.ts';
import { remember } from '../../runtime/preferences.ts';
import type { Facts } from '../../runtime/language.ts';
import { Highlight } from '../highlight.ts';
import { ShellElement } from '../shell-element.ts';
import styles from './guide.css';

/** A step: its string, whether the player has done it, a selector for the controls to ring, and facts. */
export type Step = [key: string, done: boolean, ring: string, facts?: Facts];

/** A strip beneath the game, so that it covers nothing, that waits for each step. A game's `help.guide` extends it. */
export abstract class Guide<S extends Shape> extends ShellElement {
  static override styles = styles;
  #start?: S['snapshot'];
  #step = 0;
  #highlight!: Highlight;

  /** The steps as they stand `now`, for a guide that began at `start`. */
  protected abstract steps(now: S['snapshot'], start: S['snapshot']): Step[];

  override connectedCallback(): void {
    super.connectedCallback();
    const { session } = this;
    const { snapshot$, selected$, game } = session.store!;
    this.#highlight = session.store!.instances.get(Highlight);
    this.watch(snapshot$);
    this.watch(selected$);
    remember(session, { [game.mode]: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#highlight.show(null);
  }

  protected override render(): TemplateResult | void {
    // An update that was due when the game ended still comes.
    if (!this.isConnected) return;
    const now = this.session.store?.snapshot$.value;
    const steps = now && !now.outcome ? this.steps(now, (this.#start ??= now)) : [];
    const close = (): void => {
      if (this.matches(':focus-within')) this.shell.focus({ preventScroll: true });
      this.remove();
      this.shell.requestUpdate();
    };
    while (steps[this.#step]?.[1]) this.#step++;
    if (!steps[this.#step]) return close();
    const [key, , ring, facts] = steps[this.#step];
    this.#highlight.show(ring);
    return html`<div class="row guide" data-ring=${ring}>
      <b>${this.#step + 1}/${steps.length}</b>
      <p aria-live="polite">${this.t(key, facts)}</p>
      ${this.button('guide.skip', close)}
    </div>`;
  }
}
