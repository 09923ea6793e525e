import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { GameElement } from '../../../ui/game-element.ts';
import type { Conquest } from '../rules/index.ts';
import type { Desk } from './desk.ts';

/** The side of a cell in a paged list, and the gap between cells; scene.css has the same. */
const CELL = 44;
const GAP = 4;

/** What fills the dock. It keeps the focus when a control vanishes, and turns pages instead of scrolling. */
export class Docked extends GameElement<Conquest> {
  declare desk: Desk;
  /** How many cells the `.paged` list has room for. */
  protected room = { columns: 1, rows: 1 };
  #first = 0;
  #list: Element | null = null;

  readonly #sizes = new ResizeObserver(([{ contentRect }]) => {
    const cells = (length: number) => Math.max(1, Math.floor((length + GAP) / (CELL + GAP)));
    this.room = { columns: cells(contentRect.width), rows: cells(contentRect.height) };
    this.requestUpdate();
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.tabIndex = -1;
    this.watch(this.desk.changed$);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#measure(null);
  }

  protected override update(changed: PropertyValues): void {
    const root = this.getRootNode() as ShadowRoot;
    const hadFocus = this.contains(root.activeElement ?? null);
    super.update(changed);
    if (hadFocus && !root.activeElement) this.focus({ preventScroll: true });
    if (this.isConnected) this.#measure(this.querySelector('.paged'));
  }

  /** Draws `size` of the items, and gives the button that leads to the others if there are any. */
  protected page<T>(
    items: T[],
    size: number,
    draw: (item: T, index: number) => TemplateResult,
  ): [shown: TemplateResult[], more: TemplateResult | typeof nothing] {
    if (this.#first >= items.length || size >= items.length) this.#first = 0;
    const first = this.#first;
    const shown = items.slice(first, first + size).map((item, place) => draw(item, first + place));
    const count = items.length - first - shown.length;
    const turn = () => {
      this.#first += size;
      this.requestUpdate();
    };
    const label = this.t(count ? 'conquest.more' : 'conquest.first', { count });
    const more = html`<button class="more" aria-label=${label} title=${label} @click=${turn}>
      ${count ? `+${count}` : '«'}
    </button>`;
    return [shown, items.length > size ? more : nothing];
  }

  protected emit(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  #measure(list: Element | null): void {
    if (list === this.#list) return;
    this.#sizes.disconnect();
    if (list) this.#sizes.observe(list);
    this.#list = list;
  }
}
