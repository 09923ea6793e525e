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
  return combineLatest([
    inView$.pipe(startWith(true)),
    watchPrinting(),
    otherChanges$.pipe(startWith(null)),
  ]).pipe(
    map(
      ([inView, printing]) =>
        (inView || printing) && !page.hidden && getComputedStyle(element).visibility !== 'hidden',
    ),
    distinctUntilChanged(),
  );
}

/** Paper shows the whole page, so a map that was never scrolled to must be painted while this is true. */
export const watchPrinting = (): Observable<boolean> =>
  merge(fromEvent(window, 'beforeprint'), fromEvent(window, 'afterprint')).pipe(
    map(({ type }) => type === 'beforeprint'),
    startWith(false),
  );

/** Fires when the pixel density changes: the page is zoomed, or its window moves to another screen. */
export function watchDensity(): Observable<unknown> {
  // A query tells only of leaving one density, so each change needs a new one.
  return fromEvent(matchMedia(`(resolution: ${devicePixelRatio}dppx)`), 'change').pipe(
    take(1),
    switchMap((change) => watchDensity().pipe(startWith(change))),
  );
}

/** Fires when a `lang` attribute changes anywhere on the page. */
export const watchLanguage = (element: HTMLElement): Observable<void> =>
  watchMutations([element.ownerDocument, element.getRootNode()], {
    subtree: true,
    attributeFilter: ['lang'],
  });

/** Fires once a script has done changing the element's attributes, and before any work that those changes queued. */
export const watchAttributes = (element: HTMLElement): Observable<void> =>
  watchMutations([element], { attributes: true });

function watchMutations(nodes: Node[], options: MutationObserverInit): Observable<void> {
  return new Observable((subscriber) => {
    const observer = new MutationObserver(() => subscriber.next());
    for (const node of nodes) observer.observe(node, options);
    return () => observer.disconnect();
  });
}
