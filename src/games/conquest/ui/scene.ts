import { html, type TemplateResult } from 'lit';
import { GameElement, type Scene } from '../../../ui/game-element.ts';
import { StreamController } from '../../../ui/stream-controller.ts';
import type { Conquest } from '../rules/index.ts';
import styles from './scene.css';
import { CurrentPlan, kindOf } from './state/current-plan.ts';
import { PlanLoader } from './state/plan-loader.ts';
import { PlayerInput } from './state/player-input.ts';

/** `<dukes-conquest>`: lays out the standings, the map and the dock. It has no state of its own. */
export class ConquestScene extends GameElement<Conquest> implements Scene {
  static override styles = styles;

  readonly #plan = new StreamController(this, () => this.uiState(CurrentPlan).plan$);

  constructor() {
    super();
    // A first touch is early enough for a drag to find the plans there.
    this.addEventListener('pointerdown', () => this.uiState(PlanLoader).preload(), { once: true });
  }

  enter(): void {
    this.uiState(CurrentPlan).requestFocus();
  }

  press(key: string): boolean {
    return this.uiState(PlayerInput).press(key);
  }

  protected override render(): TemplateResult {
    return html`
      <dukes-standings></dukes-standings>
      <dukes-map part="map"></dukes-map>
      ${this.#renderDock()}
    `;
  }

  #renderDock(): TemplateResult {
    switch (kindOf(this.#plan.value)) {
      case 'attack':
        return html`<dukes-attack-dialog class="dock" part="dialog"></dukes-attack-dialog>`;
      case 'quick':
        return html`<dukes-quick-send class="dock" part="dialog"></dukes-quick-send>`;
      case 'standing':
        return html`<dukes-standing-orders class="dock" part="dialog"></dukes-standing-orders>`;
      case null:
        return html`<dukes-castle-panel class="dock" part="panel"></dukes-castle-panel>`;
    }
  }
}
