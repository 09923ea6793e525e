import type { Observable } from 'rxjs';

/** A stream with a current value. Its owner keeps the `BehaviorSubject`, so that nobody else can change it. */
export type State<T> = Observable<T> & { readonly value: T };
