import { html, type TemplateResult } from 'lit';
import { nextTask } from '../../../runtime/ticks.ts';
import { GameElement, type Scene } from '../../../ui/game-element.ts';
import { StreamController } from '../../../ui/stream-controller.ts';
import type { Conquest } from '../rules/index.ts';
import styles from './scene.css';
import { CurrentPlan, kindOf } from './state/current-plan.ts';
import { PlayerInput } from './state/player-input.ts';

/** `<dukes-conquest>`: lays out the standings, the map and the dock. It has no state of its own. */
export class ConquestScene extends GameElement<Conquest> implements Scene {
  static override styles = styles;

  readonly #plan = new StreamController(this, () => this.uiState(CurrentPlan).plan$);

  enter(): void {
    this.uiState(PlayerInput).enter();
  }

  press(key: string): boolean {
    return this.uiState(PlayerInput).press(key);
  }

  /** Its first render has a task to itself, since the shell's and the toolbar's fill the one before. */
  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated) await nextTask();
    super.scheduleUpdate();
  }

  protected override render(): TemplateResult {
    return html`
      <dukes-standings part="standings"></dukes-standings>
      <dukes-map part="map"></dukes-map>
      <div class="dock">${this.#renderDock()}</div>
    `;
  }

  #renderDock(): TemplateResult {
    switch (kindOf(this.#plan.value)) {
      case 'attack':
        return html`<dukes-attack-dialog part="dialog"></dukes-attack-dialog>`;
      case 'quick':
        return html`<dukes-quick-send part="dialog"></dukes-quick-send>`;
      case 'standing':
        return html`<dukes-standing-orders part="dialog"></dukes-standing-orders>`;
      case null:
        return html`<dukes-castle-panel part="panel"></dukes-castle-panel>`;
    }
  }
}
