import { distinctUntilChanged, EMPTY, map, merge, startWith, switchMap, type Observable } from 'rxjs';
import type { Game, Snapshot } from '../engine/contract.ts';
import type { Session } from './session.ts';
import type { SettingsStore } from './settings-store.ts';

/** What the host page may read and follow of the game on show. */
export class HostState {
  readonly #session: Session;
  readonly #settings: SettingsStore;
  /** Held weakly, so that a game that has been left is not kept alive. */
  readonly #copies = new WeakMap<Game, { revision: number; snapshot: Snapshot }>();

  constructor(session: Session, settings: SettingsStore) {
    this.#session = session;
    this.#settings = settings;
  }

  /** The host's own copy, which no element shares. It is taken when asked for, and kept until the game changes. */
  get snapshot(): Snapshot | null {
    const game = this.#session.store?.game;
    if (!game) return null;
    const { revision } = game;
    if (this.#copies.get(game)?.revision !== revision)
      this.#copies.set(game, { revision, snapshot: game.snapshot() });
    return this.#copies.get(game)!.snapshot;
  }

  /** What a game without castles selects is its own affair. */
  get castle(): number | null {
    const { store } = this.#session;
    return store && 'castles' in store.snapshot$.value ? store.selected$.value : null;
  }

  get paused(): boolean {
    return this.#settings.get('paused');
  }

  /** One of these values: now, and whenever it changes. The clock and the elements hear of a change first. */
  watch<Name extends 'snapshot' | 'castle' | 'paused'>(name: Name): Observable<HostState[Name]> {
    return this.#session.store$.pipe(
      switchMap((store) => merge(this.#settings.changes$, store?.settled$ ?? EMPTY).pipe(startWith(0))),
      map(() => this[name]),
      distinctUntilChanged(),
    );
  }
}
