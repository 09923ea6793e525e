import { ContextConsumer } from '@lit/context';
import { Subscription, type Observable } from 'rxjs';
import type { Shape } from '../engine/contract.ts';
import { storeContext, tableContext, type Facts, type Store, type Table } from '../runtime/services.ts';
import { adopt } from './adopt.ts';
import { Inner } from './inner.ts';

/**
 * An inner element. All of them render into the tag's one shadow root, so that parts, ARIA references and
 * focus need no forwarding.
 */
export class Piece extends Inner {
  /** CSS, scoped by the element's name. */
  static sheet = '';

  readonly #table = new ContextConsumer(this, { context: tableContext });
  #watches = new Subscription();

  protected get table(): Table {
    return this.#table.value!;
  }

  protected readonly t = (key: string, facts?: Facts): string => this.table.t(key, facts);

  override connectedCallback(): void {
    super.connectedCallback();
    adopt(this.getRootNode() as ShadowRoot, (this.constructor as typeof Piece).sheet);
    this.#watches = new Subscription();
    this.watch(this.table.restyled$);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watches.unsubscribe();
  }

  /** Follows a stream until the element leaves the page; by default, by rendering again. */
  protected watch<T>(source: Observable<T>, react: (value: T) => void = () => this.requestUpdate()): void {
    this.#watches.add(source.subscribe(react));
  }

  /** Follows an element's size until this one leaves the page, and renders again after each change. */
  protected watchSize(element: Element, react: (box: DOMRectReadOnly) => void): void {
    const sizes = new ResizeObserver(([{ contentRect }]) => {
      react(contentRect);
      this.requestUpdate();
    });
    sizes.observe(element);
    this.#watches.add(() => sizes.disconnect());
  }
}

/** An element that shows one game. The shell makes new ones for each new game. */
export class GamePiece<S extends Shape = Shape> extends Piece {
  readonly #store = new ContextConsumer(this, { context: storeContext });

  protected get store(): Store<S> {
    return this.#store.value as unknown as Store<S>;
  }

  protected get snapshot(): S['snapshot'] {
    return this.store.snapshot$.value;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.watch(this.store.snapshot$);
  }
}

/** The element at the root of a game's picture. */
export interface Scene extends HTMLElement {
  /**
   * Offered each key pressed in the tag before the shell's own; returns whether it was used. Digits come as
   * `'0'` to `'9'`, the decimal key as `'.'` and minus as `'-'`, on any layout; others as `KeyboardEvent.key`.
   * Keys with Ctrl, Alt or Meta never come, nor Enter and Space on a button without `data-piece`, nor any but
   * Enter and Escape from a field.
   */
  press(key: string, event: KeyboardEvent): boolean;
  /** Moves the focus to where play begins. Called only in answer to the player. */
  enter(): void;
}
