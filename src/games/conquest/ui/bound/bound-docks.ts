import { BehaviorSubject } from 'rxjs';
import type { State } from '../../../../runtime/state.ts';

export type DockKind = 'panel' | 'dialog';

/** How many castle panels and attack dialogs the page has bound to a game. */
export class BoundDocks {
  readonly #counts$ = new BehaviorSubject({ panel: 0, dialog: 0 });
  readonly counts$: State<Record<DockKind, number>> = this.#counts$;

  add(kind: DockKind, count: 1 | -1): void {
    const counts = this.#counts$.value;
    this.#counts$.next({ ...counts, [kind]: counts[kind] + count });
  }
}
