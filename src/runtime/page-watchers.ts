import {
  combineLatest,
  distinctUntilChanged,
  fromEvent,
  map,
  merge,
  Observable,
  startWith,
  switchMap,
  take,
} from 'rxjs';

/** Whether the element is in view in a tab that is showing. `restyled$` tells of changes to `visibility`. */
export function watchVisibility(element: HTMLElement, restyled$: Observable<void>): Observable<boolean> {
  const page = element.ownerDocument;
  const inView$ = new Observable<boolean>((subscriber) => {
    const observer = new IntersectionObserver((entries) => subscriber.next(entries.at(-1)!.isIntersecting));
    observer.observe(element);
    return () => observer.disconnect();
  });
  const otherChanges$ = merge(fromEvent(page, 'visibilitychange'), restyled$);
  return combineLatest([inView$.pipe(startWith(true)), otherChanges$.pipe(startWith(null))]).pipe(
    map(([inView]) => inView && !page.hidden && getComputedStyle(element).visibility !== 'hidden'),
    distinctUntilChanged(),
  );
}

/** Fires when the pixel density changes: the page is zoomed, or its window moves to another screen. */
export function watchDensity(): Observable<unknown> {
  // A query tells only of leaving one density, so each change needs a new one.
  return fromEvent(matchMedia(`(resolution: ${devicePixelRatio}dppx)`), 'change').pipe(
    take(1),
    switchMap((change) => watchDensity().pipe(startWith(change))),
  );
}

/** Fires when a `lang` attribute changes anywhere on the page. */
export function watchLanguage(element: HTMLElement): Observable<void> {
  return new Observable((subscriber) => {
    const observer = new MutationObserver(() => subscriber.next());
    for (const root of [element.ownerDocument, element.getRootNode()]) {
      observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
    }
    return () => observer.disconnect();
  });
}
