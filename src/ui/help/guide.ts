import { html, type TemplateResult } from 'lit';
import type { Shape } from '../../engine/contract.ts';
import { remember } from '../../runtime/preferences.ts';
import type { Facts } from '../../runtime/services.ts';
import { adopt } from '../adopt.ts';
import { ShellPiece } from '../shell-piece.ts';
import sheet from './guide.css';

/** A step: its string, whether the player has done it, a selector for the controls to ring, and facts. */
export type Step = [key: string, done: boolean, ring: string, facts?: Facts];

/** A strip beneath the game, so that it covers nothing, that waits for each step. A game's `help.guide` extends it. */
export abstract class Guide<S extends Shape> extends ShellPiece {
  static override sheet = sheet;
  #start?: S['snapshot'];
  #step = 0;

  /** The steps as they stand `now`, for a guide that began at `start`. */
  protected abstract steps(now: S['snapshot'], start: S['snapshot']): Step[];

  override connectedCallback(): void {
    super.connectedCallback();
    const { session } = this;
    const { snapshot$, selected$, game } = session.store!;
    this.watch(snapshot$);
    this.watch(selected$);
    remember(session, { [game.mode]: true });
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
    // A rule, unlike a class, also rings a control that is drawn later, and lapses with the strip.
    adopt(
      this.getRootNode() as ShadowRoot,
      `dukes-shell:has(>*>[data-ring='${ring}']) :is(${ring}){box-shadow:0 0 0 2px var(--surface),0 0 0 4px var(--accent),0 0 12px 6px var(--gilt)}`,
    );
    return html`<div class="row guide" data-ring=${ring}>
      <b>${this.#step + 1}/${steps.length}</b>
      <p aria-live="polite">${this.t(key, facts)}</p>
      ${this.button('guide.skip', close)}
    </div>`;
  }
}
