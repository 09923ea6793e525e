import { Observable } from 'rxjs';

/** Whether the tag is in view in a tab that is showing. `restyled$` brings news of `visibility`. */
export function watchVisibility(element: HTMLElement, restyled$: Observable<void>): Observable<boolean> {
  return new Observable((watcher) => {
    const page = element.ownerDocument;
    let inView = true;
    const report = (): void =>
      watcher.next(inView && !page.hidden && getComputedStyle(element).visibility !== 'hidden');
    const observer = new IntersectionObserver((entries) => {
      inView = entries.at(-1)!.isIntersecting;
      report();
    });
    observer.observe(element);
    page.addEventListener('visibilitychange', report);
    watcher.add(restyled$.subscribe(report));
    report();
    return () => {
      observer.disconnect();
      page.removeEventListener('visibilitychange', report);
    };
  });
}

/** Fires when the pixel density changes: the page is zoomed, or its window moves to another screen. */
export function watchDensity(): Observable<void> {
  return new Observable((watcher) => {
    let query: MediaQueryList;
    const listen = (): void => {
      query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener('change', changed, { once: true });
    };
    const changed = (): void => {
      listen();
      watcher.next();
    };
    listen();
    return () => query.removeEventListener('change', changed);
  });
}

/** Fires when a `lang` attribute changes anywhere on the page. */
export function watchLanguage(element: HTMLElement): Observable<void> {
  return new Observable((watcher) => {
    const observer = new MutationObserver(() => watcher.next());
    for (const root of [element.ownerDocument, element.getRootNode()]) {
      observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
    }
    return () => observer.disconnect();
  });
}
