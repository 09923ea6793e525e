import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { GameElement } from '../../../../ui/game-element.ts';
import { StreamController } from '../../../../ui/stream-controller.ts';
import type { Conquest } from '../../rules/index.ts';
import { ActiveMap } from '../state/active-map.ts';
import { CurrentPlan, isAiming, kindOf, type PlanKind, type PlanStep } from '../state/current-plan.ts';
import { BoundDocks, type DockKind } from './bound-docks.ts';

/**
 * `<dukes-bound-dock>`: the page of the dock that a bound panel or attack dialog shows. An attack is the dialog's,
 * and other plans take the panel's place. Each stands in for the other if the page has left that out.
 */
export class BoundDock extends GameElement<Conquest> {
  @property({ attribute: false }) kind!: DockKind;
  readonly #plan = new StreamController(this, () => this.uiState(CurrentPlan).plan$);
  readonly #docks = new StreamController(this, () => this.uiState(BoundDocks).counts$);
  /** Kept, since it is out of reach once this has left it. */
  #publicElement?: Element;
  #shownStep?: PlanStep;

  override connectedCallback(): void {
    super.connectedCallback();
    this.uiState(BoundDocks).add(this.kind, 1);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.uiState(BoundDocks).add(this.kind, -1);
    this.#publicElement?.removeAttribute('open');
  }

  get #shownPlan(): PlanKind | null {
    const plan = this.#plan.value;
    const place: DockKind = kindOf(plan) === 'attack' ? 'dialog' : 'panel';
    // A dialog that opened in the middle of a drag could move the map from under the pointer.
    const standsIn = !this.#docks.value[place] && !plan?.dragged;
    return this.kind === place || standsIn ? kindOf(plan) : null;
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override willUpdate(): void {
    this.#publicElement = this.styleRoot.host;
    this.#publicElement.toggleAttribute('open', this.kind === 'dialog' && !!this.#shownPlan);
  }

  /** Time waits for a plan, so each step brings into view where the player acts: here, or on the map. */
  protected override updated(): void {
    const plan = this.#shownPlan && this.#plan.value;
    const isNewStep = plan && !plan.dragged && plan.step !== this.#shownStep;
    this.#shownStep = plan?.step;
    if (!isNewStep || !this.tag.presence.others$.value.some((other) => other.matches(':focus-within')))
      return;
    const place = isAiming(plan) ? this.uiState(ActiveMap).map : this;
    place?.scrollIntoView({ block: 'nearest', behavior: 'smooth' });
  }

  protected override render(): TemplateResult | typeof nothing {
    switch (this.#shownPlan) {
      case 'attack':
        return html`<dukes-attack-dialog-view part="dialog"></dukes-attack-dialog-view>`;
      case 'quick':
        return html`<dukes-quick-send part="dialog"></dukes-quick-send>`;
      case 'standing':
        return html`<dukes-standing-orders part="dialog"></dukes-standing-orders>`;
      case null:
        return this.kind === 'panel'
          ? html`<dukes-castle-panel-view part="panel"></dukes-castle-panel-view>`
          : nothing;
    }
  }
}
