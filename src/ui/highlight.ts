import type { ReactiveController } from 'lit';
import { BehaviorSubject, distinctUntilChanged, type Subscription } from 'rxjs';
import type { Store } from '../runtime/store.ts';
import { createSheet } from './adopt-styles.ts';
import type { LightElement } from './light-element.ts';

const RING = 'box-shadow: 0 0 0 2px var(--surface), 0 0 0 4px var(--accent), 0 0 12px 6px var(--gilt)';

/** The controls that the guide points at, as a selector. It is matched in each shadow root on its own. */
export class Highlight {
  readonly #selector$ = new BehaviorSubject<string | null>(null);
  readonly selector$ = this.#selector$.pipe(distinctUntilChanged());

  show(selector: string | null): void {
    this.#selector$.next(selector);
  }
}

/** Rings the highlighted controls in its host's root. A rule, unlike a class, also reaches one that is drawn later. */
export class HighlightController implements ReactiveController {
  readonly #host: LightElement;
  readonly #store: () => Pick<Store, 'instances'> | null;
  #highlight?: Highlight;
  #subscription?: Subscription;

  constructor(host: LightElement, store: () => Pick<Store, 'instances'> | null) {
    this.#host = host;
    this.#store = store;
    host.addController(this);
  }

  hostConnected(): void {
    this.hostUpdate();
  }

  hostUpdate(): void {
    this.#follow(this.#host.isConnected ? this.#store()?.instances.get(Highlight) : undefined);
  }

  hostDisconnected(): void {
    this.#follow(undefined);
  }

  #follow(highlight: Highlight | undefined): void {
    if (highlight === this.#highlight) return;
    this.#highlight = highlight;
    this.#subscription?.unsubscribe();
    if (!highlight) return;
    const root = this.#host.styleRoot;
    const sheet = createSheet(root);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    this.#subscription = highlight.selector$.subscribe((selector) =>
      sheet.replaceSync(selector ? `${selector} { ${RING} !important }` : ''),
    );
    this.#subscription.add(() => {
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
    });
  }
}
