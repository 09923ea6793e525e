import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Scene } from './game-element.ts';
import { MashGuard } from './mash-guard.ts';

export interface PanelFocusOptions {
  /** Names the panel that is about to be rendered. A new name means a new panel. */
  panel(): string;
  /** Whether the focus may be moved now, if that is not always so. */
  enabled?(): boolean;
}

/**
 * When a scene replaces its panel, the focused control goes with it. This has the scene `enter` the new panel,
 * but only if the player had put the focus in the game. A `MashGuard` keeps the key that changed the panel from the new one.
 */
export class PanelFocusController implements ReactiveController {
  readonly #host: ReactiveControllerHost & Scene;
  readonly #options: PanelFocusOptions;
  #panel?: string;
  #shouldEnter = false;

  constructor(host: ReactiveControllerHost & Scene, options: PanelFocusOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
    new MashGuard(host, () => options.panel());
  }

  hostUpdate(): void {
    const panel = this.#options.panel();
    // A click on one of the game's buttons leaves the focus on the shell, so that counts too.
    const hasFocus = this.#host.matches(':focus-within, dukes-shell:focus *');
    this.#shouldEnter = panel !== this.#panel && hasFocus && (this.#options.enabled?.() ?? true);
    this.#panel = panel;
  }

  hostUpdated(): void {
    if (this.#shouldEnter) this.#host.enter();
  }
}
