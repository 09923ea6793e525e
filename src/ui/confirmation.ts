import type { ReactiveControllerHost } from 'lit';

/**
 * Asks before what cannot be undone: the first press of a button only arms it. Word the armed button differently,
 * which also keeps a double click from answering.
 */
export class Confirmation<Action = string> {
  readonly #host: ReactiveControllerHost;
  #armed?: Action;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  isArmed(action: Action): boolean {
    return this.#armed === action;
  }

  /** Call it at each press. It answers true at the second, after which it asks afresh. */
  press(action: Action): boolean {
    const confirmed = this.isArmed(action);
    this.#arm(confirmed ? undefined : action);
    return confirmed;
  }

  cancel(): void {
    this.#arm(undefined);
  }

  #arm(action: Action | undefined): void {
    this.#armed = action;
    this.#host.requestUpdate();
  }
}
