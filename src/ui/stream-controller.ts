import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Observable, Subscription } from 'rxjs';

/**
 * Shows a stream: the host renders again at each value, for as long as it is on the page.
 *
 *     readonly #selected = new StreamController(this, () => this.store.selected$);
 *     render() { return html`${this.#selected.value}`; }
 */
export class StreamController<T> implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #source: () => Observable<T>;
  #subscription?: Subscription;
  #value?: T;

  /** `source` is called each time the host connects, by which time its contexts have come. */
  constructor(host: ReactiveControllerHost, source: () => Observable<T>) {
    this.#host = host;
    this.#source = source;
    host.addController(this);
  }

  /** The latest value. Give a stream that may start empty a `startWith`. */
  get value(): T {
    return this.#value as T;
  }

  hostConnected(): void {
    this.#subscription = this.#source().subscribe((value) => {
      this.#value = value;
      this.#host.requestUpdate();
    });
  }

  hostDisconnected(): void {
    this.#subscription?.unsubscribe();
  }
}
