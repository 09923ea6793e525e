import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { merge } from 'rxjs';
import { ShadowElement } from '../../../../ui/shadow-element.ts';
import { StreamController } from '../../../../ui/stream-controller.ts';
import type { Conquest } from '../../rules/index.ts';
import { CurrentPlan } from '../state/current-plan.ts';
import { RefusalNote, type Cause, type ShownRefusal } from '../state/refusal-note.ts';
import { Selection } from '../state/selection.ts';
import styles from './dock-page.css';

/** The base of what may fill the dock. It shows refusals, and keeps the focus when a control vanishes. */
export abstract class DockPage extends ShadowElement<Conquest> {
  static override styles: CSSResultGroup = [ShadowElement.styles, styles];

  @query('.page') private page!: HTMLElement | null;
  @query('.refusal') private note!: HTMLElement | null;
  readonly #refusal = new StreamController(this, () => this.uiState(RefusalNote).shown$);
  #placedNote: HTMLElement | null = null;

  constructor() {
    super();
    new StreamController(this, () => merge(this.selection.changes$, this.currentPlan.plan$));
  }

  /** Whether the player's orders now come from this page, so that refusals belong on it. */
  protected abstract get isActive(): boolean;

  protected get selection(): Selection {
    return this.uiState(Selection);
  }

  protected get currentPlan(): CurrentPlan {
    return this.uiState(CurrentPlan);
  }

  /**
   * Wraps the content, whose heading must have the id `title`. The role and the focus are on this wrapper, since a
   * host cannot be labelled from inside its root, and one with `tabindex="-1"` hides its controls from the Tab key.
   */
  protected renderPage(role: 'group' | 'dialog', content: TemplateResult): TemplateResult {
    const refusal = this.isActive ? this.#refusal.value : null;
    return html`
      <div class="page" role=${role} aria-labelledby="title" tabindex="-1" @click=${this.#recordButton}>${content}</div>
      ${refusal ? keyed(refusal, this.#renderRefusal(refusal)) : nothing}
    `;
  }

  protected focusPage(): void {
    this.page?.focus({ preventScroll: true });
  }

  protected override update(changed: PropertyValues): void {
    const hadFocus = !!this.styleRoot.activeElement;
    super.update(changed);
    if (hadFocus && !this.styleRoot.activeElement) this.focusPage();
    this.#placeNote();
  }

  /** It listens in the capture phase, so as to come before the button's own handler. */
  readonly #recordButton = {
    capture: true,
    handleEvent: ({ target }: Event) =>
      this.uiState(RefusalNote).setCause((target as Element).closest('button')),
  };

  /** Screen readers hear of refusals from the shell's log. Each gets a new element, which restarts the animation. */
  #renderRefusal({ text }: ShownRefusal): TemplateResult {
    return html`<p class="refusal" aria-hidden="true" @animationend=${() => this.uiState(RefusalNote).clear()}>${text}</p>`;
  }

  #placeNote(): void {
    const refusal = this.#refusal.value;
    const note = refusal && this.note;
    if (!note || note === this.#placedNote) return;
    this.#placedNote = note;
    note.style.setProperty('--button-top', `${this.#buttonFor(refusal.cause)?.offsetTop ?? 0}px`);
  }

  #buttonFor(cause: Cause): HTMLElement | undefined {
    return [...this.renderRoot.querySelectorAll('button')].find((button) =>
      typeof cause === 'string'
        ? button.ariaKeyShortcuts?.toLowerCase() === cause.toLowerCase()
        : button === cause,
    );
  }
}
