import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { deepTarget } from './deep-dom.ts';

/** Milliseconds without a press that count as a pause. */
export const PAUSE = 400;

/** Enter, Space or a digit, under one name on any layout. A digit in a field is typing, and not a press. */
function pressedKey(event: KeyboardEvent): string | undefined {
  if (event.key === 'Enter') return event.key;
  if (deepTarget(event).matches('input, select, textarea')) return undefined;
  return event.key === ' ' ? event.key : /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
}

/**
 * Once a scene's panel has changed, drops further presses of the same key until the player pauses, since they were
 * meant for the panel before. Any other key is obeyed. A scene gets this with its `PanelFocusController`.
 *
 * In tests every key counts as deliberate, unless it is pressed with `mash` from test/support/double-press.js.
 */
export class MashGuard implements ReactiveController {
  readonly #host: HTMLElement;
  readonly #panel: () => string;
  #listening?: AbortController;
  #obeyed?: { key: string | undefined; panel: string };
  #pressedAt = -Infinity;
  #dropping = false;

  constructor(host: ReactiveControllerHost & HTMLElement, panel: () => string) {
    this.#host = host;
    this.#panel = panel;
    host.addController(this);
  }

  hostConnected(): void {
    this.#listening = new AbortController();
    const options = { capture: true, signal: this.#listening.signal };
    // The shell hands keys to the scene wherever the focus is.
    const shell = this.#host.closest<HTMLElement>('dukes-shell');
    shell?.addEventListener('keydown', (event) => this.#onKeyDown(event), options);
    // Space presses a button as it comes up.
    shell?.addEventListener('keyup', (event) => this.#dropping && event.preventDefault(), options);
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }

  #onKeyDown(event: KeyboardEvent): void {
    const key = pressedKey(event);
    const panel = this.#panel();
    const hasty = event.repeat || event.timeStamp - this.#pressedAt < PAUSE;
    this.#pressedAt = event.timeStamp;
    this.#dropping = !!key && hasty && key === this.#obeyed?.key && panel !== this.#obeyed.panel;
    if (this.#dropping) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else this.#obeyed = { key, panel };
  }
}
