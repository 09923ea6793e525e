import { BehaviorSubject, filter, type Observable } from 'rxjs';

type Place = 'map' | 'plan';

/** Where the focus should go next. A request waits for its element, which may not have been rendered yet. */
export class FocusRequests {
  readonly #wanted$ = new BehaviorSubject<Place | null>(null);

  request(place: Place): void {
    this.#wanted$.next(place);
  }

  requestsFor(place: Place): Observable<unknown> {
    return this.#wanted$.pipe(filter((wanted) => wanted === place));
  }

  /** Whether this element should now take the focus. A request is granted once. */
  claim(place: Place, element: Element): boolean {
    if (this.#wanted$.value !== place || !element.isConnected) return false;
    this.#wanted$.next(null);
    return true;
  }
}
