import { ResizeController } from '@lit-labs/observers/resize-controller.js';
import type { ReactiveControllerHost } from 'lit';

/** Lays a picture out for its host's size, and renders the host again whenever that changes. */
export class LayoutController<Layout> {
  readonly #resize: ResizeController<Layout | undefined>;

  constructor(host: ReactiveControllerHost & Element, layoutFor: (width: number, height: number) => Layout) {
    this.#resize = new ResizeController(host, {
      skipInitial: true,
      callback: ([entry]) => {
        const { width, height } = entry.contentRect;
        return width && height ? layoutFor(width, height) : this.value;
      },
    });
  }

  /** Undefined until the host has had a size. A host that is then hidden keeps its last layout. */
  get value(): Layout | undefined {
    return this.#resize.value;
  }
}
