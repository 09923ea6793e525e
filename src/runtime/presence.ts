import { BehaviorSubject, combineLatest, distinctUntilChanged, map, switchMap, type Observable } from 'rxjs';
import { watchVisibility } from './page-watchers.ts';
import type { State } from './state.ts';

/** Where on the page one tag's game is shown: in the tag's own box, and in any others. */
export class Presence {
  readonly #element: HTMLElement;
  readonly #others$ = new BehaviorSubject<readonly HTMLElement[]>([]);

  /** What shows the game outside the tag's box: bound elements, or the full-size view of a small tag. */
  readonly others$: State<readonly HTMLElement[]> = this.#others$;

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  /** Counts an element until the returned function is called. */
  add(element: HTMLElement): () => void {
    this.#others$.next([...this.#others$.value, element]);
    return () => this.#others$.next(this.#others$.value.filter((other) => other !== element));
  }

  /** The host's own children of the tag do not count. */
  get hasFocus(): boolean {
    const inTag = !!this.#element.shadowRoot?.querySelector(':focus');
    return inTag || this.#others$.value.some((other) => other.matches(':focus-within'));
  }

  /** Whether the game can be seen anywhere. A tag with no height leaves that to its bound elements, if it has any. */
  watch(restyled$: Observable<void>): Observable<boolean> {
    const tag = this.#element;
    return this.#others$.pipe(
      switchMap((others) => combineLatest([tag, ...others].map((each) => watchVisibility(each, restyled$)))),
      map(([own, ...others]) => others.includes(true) || (own && (!others.length || tag.offsetHeight > 0))),
      distinctUntilChanged(),
    );
  }
}
