import { distinctUntilChanged, map, skip, type Observable } from 'rxjs';
import type { Store } from '../../../runtime/store.ts';
import type { Dukedom } from '../rules/types.ts';

/** Emits whenever another year comes on show. Unlike the `year` event, it also follows a replay that is rewound. */
export const newYears = (store: Store<Dukedom>): Observable<number> =>
  store.snapshot$.pipe(
    map(({ turn }) => turn),
    distinctUntilChanged(),
    skip(1),
  );
