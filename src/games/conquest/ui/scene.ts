import { html, type TemplateResult } from 'lit';
import { query } from 'lit/decorators.js';
import type { Arrow } from '../../../ui/canvas/neighbour.ts';
import { GameElement, type Scene } from '../../../ui/game-element.ts';
import { StreamController } from '../../../ui/stream-controller.ts';
import type { Conquest } from '../rules/index.ts';
import type { ConquestMap } from './map/map.ts';
import styles from './scene.css';
import { CurrentPlan, kindOf } from './state/current-plan.ts';
import { PlayerInput } from './state/player-input.ts';

const ZOOM_STEP = 1.4;
/** Every key that the game may use. Any other is the shell's or the page's. */
const GAME_KEYS = /^([\d .+aqrstx-]|Enter|Escape|Arrow.+)$/;

const isArrow = (key: string): key is Arrow => key.startsWith('Arrow');

/** `<dukes-conquest>`: lays out the standings, the map and the dock, and routes keys. It has no state of its own. */
export class ConquestScene extends GameElement<Conquest> implements Scene {
  static override styles = styles;

  @query('dukes-map') private map!: ConquestMap;
  readonly #plan = new StreamController(this, () => this.uiState(CurrentPlan).plan$);

  enter(): void {
    this.uiState(CurrentPlan).requestFocus();
  }

  press(pressed: string): boolean {
    const key = pressed.length > 1 ? pressed : pressed.toLowerCase();
    if (!GAME_KEYS.test(key)) return false;
    // While troops are being chosen, minus takes one back.
    const minusZooms = this.#plan.value?.step !== 'troops';
    if (isArrow(key)) this.map.moveCursor(key);
    else if (key === '+') this.map.zoomBy(ZOOM_STEP);
    else if (key === '-' && minusZooms) this.map.zoomBy(1 / ZOOM_STEP);
    else return this.uiState(PlayerInput).press(key);
    return true;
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
