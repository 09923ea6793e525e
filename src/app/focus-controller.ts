import type { LitElement, ReactiveController } from 'lit';
import type { GameInput } from '../runtime/game-module.ts';
import { allRendered, deepActiveElement, deepClosest, deepTarget } from '../ui/deep-dom.ts';
import { isSlotted } from './event-boundary.ts';

interface FocusHost extends LitElement {
  readonly dialogOpen: boolean;
  readonly input: GameInput | null;
  /** The control that has the focus, in any of the tag's elements. */
  readonly focused: HTMLElement | null;
}

/** Keeps the keyboard in the tag as its screens change. It never takes the focus from the host page. */
export class FocusController implements ReactiveController {
  readonly #host: FocusHost;
  #hadFocus = false;
  #dialogWasOpen = false;
  /** The control that had the focus when the dialog opened. */
  #opener: HTMLElement | null = null;

  constructor(host: FocusHost) {
    this.#host = host;
    host.addController(this);
    host.addEventListener('mousedown', (event) => this.#onMouseDown(event));
  }

  /** Parks the focus on the host, whose next update passes it on. */
  pass(): void {
    this.#host.focus({ preventScroll: true });
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    const { dialogOpen } = this.#host;
    this.#hadFocus = !!deepActiveElement(this.#host);
    if (dialogOpen && !this.#dialogWasOpen) this.#opener = this.#host.focused;
    this.#dialogWasOpen = dialogOpen;
  }

  hostUpdated(): void {
    const host = this.#host;
    const focused = deepActiveElement(host);
    const onUsableControl = focused && focused !== host && !deepClosest(focused, '[inert], [hidden]', host);
    if (!this.#hadFocus || onUsableControl) return;
    host.focus({ preventScroll: true });
    // A dialog takes the focus itself.
    if (!host.dialogOpen) void this.#passOn();
  }

  async #passOn(): Promise<void> {
    const host = this.#host;
    const opener = this.#opener;
    this.#opener = null;
    await allRendered(host);
    if (deepActiveElement(host) !== host || host.dialogOpen) return;
    if (opener?.isConnected && opener !== host) opener.focus({ preventScroll: true });
    else if (host.input) host.input.enter();
    else host.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }

  /** A button in play is clicked without taking the focus, or Space and Enter would go on pressing it. */
  #onMouseDown(event: MouseEvent): void {
    const host = this.#host;
    const button = deepClosest(deepTarget(event), 'button:not([data-piece])', host);
    if (!button || isSlotted(event) || !deepClosest(button, '.stage, dukes-toolbar', host)) return;
    event.preventDefault();
    if (!deepActiveElement(host)?.matches('[data-piece], [tabindex="-1"]'))
      host.focus({ preventScroll: true });
  }
}
