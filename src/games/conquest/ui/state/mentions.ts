import { BehaviorSubject } from 'rxjs';
import type { State } from '../../../../runtime/state.ts';

type CastlesBySpeaker = Record<'guide' | 'hint' | 'note', number[]>;

/** The castles that the guide, the hint and the latest note speak of. The map names them, wherever they lie. */
export class Mentions {
  readonly #castles$ = new BehaviorSubject<CastlesBySpeaker>({ guide: [], hint: [], note: [] });
  readonly castles$: State<CastlesBySpeaker> = this.#castles$;

  set(changes: Partial<CastlesBySpeaker>): void {
    this.#castles$.next({ ...this.castles$.value, ...changes });
  }
}
