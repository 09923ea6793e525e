import { html, nothing, type TemplateResult } from 'lit';
import type { Shape } from '../../engine/contract.ts';
import type { Facts } from '../../runtime/language.ts';
import { Highlight } from '../highlight.ts';
import { StreamController } from '../stream-controller.ts';
import styles from './guide.css';
import { GuideProgress } from './guide-progress.ts';
import { HelpElement } from './help-element.ts';

export interface Step {
  /** The key of its string. */
  key: string;
  done: boolean;
  /** A selector for the controls to ring; see `Highlight`. */
  ring: string;
  facts?: Facts;
}

/** A strip beneath the game, so that it covers nothing, that waits for each step. A game's `help.guide` extends it. */
export abstract class Guide<S extends Shape> extends HelpElement<S> {
  static override styles = styles;

  #steps: Step[] = [];

  constructor() {
    super();
    new StreamController(this, () => this.store.selected$);
  }

  /** The index of the step on show. It never goes back, even if a step that was done is undone. */
  protected get currentStep(): number {
    return this.uiState(GuideProgress<S>).step;
  }

  /**
   * The steps as they stand `now`, for a guide that began at `start`. After a reload, `start` is the game as it
   * was continued, but for its `turn`.
   */
  protected abstract steps(now: S['snapshot'], start: S['snapshot']): Step[];

  /** Until then, each new game offers the guide. */
  protected markAsSeen(): void {
    this.tag.preferences.set({ [this.store.game.mode]: true });
  }

  /** Called when the guide is finished or skipped, or the game is decided. Leaving the game does not call it. */
  protected close(): void {
    if (this.snapshot.outcome !== 'lost') this.markAsSeen();
    if (this.matches(':focus-within')) this.shell.passFocus();
    this.uiState(GuideProgress<S>).end();
    this.shell.help.close('guide');
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.uiState(Highlight).show(null);
  }

  protected override willUpdate(): void {
    const now = this.snapshot;
    const progress = this.uiState(GuideProgress<S>);
    this.#steps = now.outcome ? [] : this.steps(now, progress.begin());
    while (this.#steps[progress.step]?.done) progress.advance();
    const step = this.#steps.at(progress.step);
    if (step) return this.uiState(Highlight).show(step.ring);
    this.#steps = [];
    this.close();
  }

  protected override render(): TemplateResult | typeof nothing {
    const step = this.#steps.at(this.currentStep);
    if (!step) return nothing;
    return html`<div class="row guide" data-ring=${step.ring}>
      <b>${this.currentStep + 1}/${this.#steps.length}</b>
      <p aria-live="polite">${this.t(step.key, step.facts)}</p>
      <button type="button" @click=${this.close}>${this.t('guide.skip')}</button>
    </div>`;
  }
}
