import { BehaviorSubject } from 'rxjs';
import type { State } from './state.ts';

export type ExtraValues = Readonly<Record<string, unknown>>;

/**
 * What goes with one playing of a game, such as a half-made plan or a count of hints. It is no part of the rules'
 * state, but is stored beside it in autosaves and slots. Values are plain JSON, and one that is read back may be
 * damaged.
 */
export class Extras {
  readonly #values$ = new BehaviorSubject<ExtraValues>({});
  readonly values$: State<ExtraValues> = this.#values$;

  get(key: string): unknown {
    return this.#values$.value[key];
  }

  /** `undefined` removes a value. */
  set(changes: ExtraValues): void {
    const values = { ...this.#values$.value, ...changes };
    if (JSON.stringify(values) !== JSON.stringify(this.#values$.value)) this.#values$.next(values);
  }
}
