import {
  BehaviorSubject,
  catchError,
  combineLatest,
  EMPTY,
  filter,
  map,
  merge,
  switchMap,
  tap,
  type Observable,
} from 'rxjs';
import type { BaseStore } from './base-store.ts';
import type { GameModule } from './game-module.ts';
import type { Session } from './session.ts';
import type { State } from './state.ts';
import type { TagContext } from './tag-context.ts';

export const SPEEDS = [1, 2, 4, 8];

/** Milliseconds between the advisor's moves, in a game that moves only by commands. */
const ADVISOR_PACE = 900;

/** Owns pause and speed, and runs the game on show by them. */
export class Clock {
  readonly #tag: TagContext;
  readonly #session: Session;
  readonly #speed$ = new BehaviorSubject(1);
  readonly speed$: State<number> = this.#speed$;

  constructor(tag: TagContext, session: Session) {
    this.#tag = tag;
    this.#session = session;
    session.store$
      .pipe(switchMap((store) => (store ? this.#run(store, session.module!) : EMPTY)))
      .subscribe();
  }

  /** Whether there is a clock to pause: the game's own, or the one that paces a spectator. */
  get pausable(): boolean {
    const { store, module } = this.#session;
    return !store?.shared && (!!module?.time?.pace || !store?.playable);
  }

  get paused(): boolean {
    return this.#tag.settings.get('paused');
  }

  /** The `paused` attribute is the only record of a pause. */
  setPaused(paused: boolean): void {
    this.#tag.settings.setPaused(paused);
  }

  setSpeed(speed: number): void {
    this.#speed$.next(speed);
  }

  #run(store: BaseStore, module: GameModule): Observable<unknown> {
    const { settings, visible$ } = this.#tag;
    const paused$ = settings.select(() => this.paused);
    const turnDuration$ = settings.select(() => module.time?.pace?.(settings.all(module)) ?? ADVISOR_PACE);
    const pace$ = combineLatest([paused$, visible$, turnDuration$, this.#speed$]).pipe(
      map(([paused, visible, turnDuration, speed]) => (paused || !visible ? 0 : turnDuration / speed)),
    );
    const resumeToFinish$ = store.finishing$.pipe(
      filter(Boolean),
      tap(() => this.setPaused(false)),
    );
    return merge(store.run(pace$), resumeToFinish$).pipe(
      // A fault in one game's rules stops that game, and must not stop the next.
      catchError((error: unknown) => {
        this.#tag.report(error);
        return EMPTY;
      }),
    );
  }
}
