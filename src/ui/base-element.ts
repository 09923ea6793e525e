import { consume } from '@lit/context';
import { Subject, takeUntil, type Observable } from 'rxjs';
import type { Facts } from '../runtime/language.ts';
import type { TagContext } from '../runtime/tag-context.ts';
import { tagContext } from './contexts.ts';
import { LightElement } from './light-element.ts';
import { StreamController } from './stream-controller.ts';

/** Any element inside the tag. It renders again when the language or the theme changes. */
export class BaseElement extends LightElement {
  @consume({ context: tagContext }) protected tag!: TagContext;

  protected readonly t = (key: string, facts?: Facts): string => this.tag.t(key, facts);
  readonly #disconnected$ = new Subject<void>();

  constructor() {
    super();
    new StreamController(this, () => this.tag.restyled$);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#disconnected$.next();
  }

  /**
   * Runs an effect for each value until the element leaves the page, so call it from `connectedCallback`.
   * To render a stream, use a `StreamController`.
   */
  protected watch<T>(source: Observable<T>, effect: (value: T) => void): void {
    source.pipe(takeUntil(this.#disconnected$)).subscribe(effect);
  }
}
