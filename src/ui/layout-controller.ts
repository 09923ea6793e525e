import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Lays a picture out for its host's size, and renders the host again whenever that changes. */
export class LayoutController<Layout> implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #sizes: ResizeObserver;
  #value?: Layout;

  constructor(host: ReactiveControllerHost & Element, layOut: (width: number, height: number) => Layout) {
    this.#host = host;
    this.#sizes = new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width || !contentRect.height) return;
      this.#value = layOut(contentRect.width, contentRect.height);
      host.requestUpdate();
    });
    host.addController(this);
  }

  /** Undefined until the host has had a size. A host that is then hidden keeps its last layout. */
  get value(): Layout | undefined {
    return this.#value;
  }

  hostConnected(): void {
    this.#sizes.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#sizes.disconnect();
  }
}
