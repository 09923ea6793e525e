import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import type { Facts } from '../../../../runtime/language.ts';

/** The side of a cell, and the gap between cells. `.paged` in dock-page.css has the same. */
const CELL = 44;
const GAP = 4;

const cellsIn = (length: number): number => Math.max(1, Math.floor((length + GAP) / (CELL + GAP)));

export interface Page {
  items: TemplateResult[];
  /** Leads to the next page, if there is more than one. */
  moreButton: TemplateResult | typeof nothing;
}

/** Shows a list one page at a time, since nothing in the dock scrolls. It fills its host's `.paged` element. */
export class Pager implements ReactiveController {
  readonly #host: LitElement;
  readonly #t: (key: string, facts: Facts) => string;
  readonly #sizes = new ResizeObserver(([{ contentRect }]) => {
    this.#size = contentRect;
    this.#host.requestUpdate();
  });
  #size = { width: 0, height: 0 };
  #list: Element | null = null;
  #first = 0;

  constructor(host: LitElement, t: (key: string, facts: Facts) => string) {
    this.#host = host;
    this.#t = t;
    host.addController(this);
  }

  hostUpdated(): void {
    this.#measure(this.#host.renderRoot.querySelector('.paged'));
  }

  hostDisconnected(): void {
    this.#measure(null);
  }

  #measure(list: Element | null): void {
    if (list === this.#list) return;
    this.#sizes.disconnect();
    if (list) this.#sizes.observe(list);
    this.#list = list;
  }

  get columns(): number {
    return cellsIn(this.#size.width);
  }

  get rows(): number {
    return cellsIn(this.#size.height);
  }

  page<T>(all: T[], size: number, render: (item: T, index: number) => TemplateResult): Page {
    if (this.#first >= all.length || size >= all.length) this.#first = 0;
    const first = this.#first;
    const items = all.slice(first, first + size).map((item, place) => render(item, first + place));
    if (all.length <= size) return { items, moreButton: nothing };

    const count = all.length - first - items.length;
    const label = this.#t(count ? 'conquest.more' : 'conquest.first', { count });
    const moreButton = html`<button class="more" aria-label=${label} title=${label} @click=${() => this.#advance(size)}>
      ${count ? `+${count}` : '«'}
    </button>`;
    return { items, moreButton };
  }

  #advance(size: number): void {
    this.#first += size;
    this.#host.requestUpdate();
  }
}
