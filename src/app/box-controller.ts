import type { LitElement, ReactiveController } from 'lit';

/** The least width and height that a game still fits, upright and sideways. They allow for a page's default margins. */
const LEAST_BOXES = [
  [304, 464],
  [552, 256],
];

export const isTooSmall = (width: number, height: number): boolean =>
  LEAST_BOXES.every(([leastWidth, leastHeight]) => width < leastWidth || height < leastHeight);

/** Tells the shell whether the tag's box is too small to play in. A box that is not displayed keeps its answer. */
export class BoxController implements ReactiveController {
  readonly #host: LitElement;
  #sizes?: ResizeObserver;
  #small = false;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  get small(): boolean {
    return this.#small;
  }

  get #frame(): HTMLElement {
    return this.#host.closest('.frame')!;
  }

  measure(): void {
    const { offsetWidth, offsetHeight } = this.#frame;
    if (offsetWidth || offsetHeight) this.#small = isTooSmall(offsetWidth, offsetHeight);
    this.#host.requestUpdate();
  }

  /** It starts within an update, since the tag reports what goes wrong in one. */
  hostUpdated(): void {
    if (this.#sizes || !this.#host.isConnected) return;
    this.#sizes = new ResizeObserver(() => this.measure());
    this.#sizes.observe(this.#frame);
  }

  hostDisconnected(): void {
    this.#sizes?.disconnect();
    this.#sizes = undefined;
  }
}
