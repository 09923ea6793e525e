import type { TemplateResult } from 'lit';
import {
  BehaviorSubject,
  distinctUntilChanged,
  EMPTY,
  filter,
  map,
  Subject,
  switchMap,
  type Observable,
} from 'rxjs';
import type { BaseStore } from './base-store.ts';
import type { GameModule } from './game-module.ts';
import type { GameStore } from './game-store.ts';
import type { ReplayPlayer } from './replay-player.ts';
import type { State } from './state.ts';
import type { Store } from './store.ts';

/** A game that has been put in play, and how it came to be. */
export interface Play {
  module: GameModule;
  store: BaseStore;
  /** How it was asked for; empty if it came from a file or a slot. */
  signature: string;
  /** The stamp of the autosave that it continues. */
  resumedFrom?: string;
  /** Tells this playing from any other, through all its saves. */
  id: string;
  /** Whether it was paused when it was stored. */
  leftPaused?: boolean;
  /** Starts it afresh, if that is more than a new game from the settings. */
  restart?: () => Promise<void>;
  /** The screen that it was begun from, which the menu and the last screen lead back to. `label` is a string's key. */
  back?: { label: string; show(): Promise<void> };
  /** The task that begins the chapter after it, if there is one. */
  next?(): (() => Promise<void>) | undefined;
  /** Called as it is put in play. */
  follow?(store: BaseStore): void;
}

export interface Screen {
  /** The game that is chosen. There is none until the first has been downloaded. */
  module: GameModule | null;
  /** With no game in play, the title screen shows. */
  play?: Play;
  /** Shown in place of the title card: a campaign's map, or a lobby. */
  startScreen?: TemplateResult;
  /** Shown over all the rest, which waits, stopped, until it is closed. */
  replay?: { module: GameModule; store: GameStore; player: ReplayPlayer };
}

/** A game is `decided` when the player's fate is settled while others play on. */
export type Stage = 'playing' | 'decided' | 'over';

export function stageOf({ snapshot$, playable }: Store): Observable<Stage> {
  return snapshot$.pipe(
    map(({ status, outcome }): Stage => {
      if (status === 'over') return 'over';
      return outcome && playable ? 'decided' : 'playing';
    }),
    distinctUntilChanged(),
  );
}

/** Owns what one tag has on show. The clock, autosave and the host page's events all follow from it. */
export class Session {
  readonly #screen$ = new BehaviorSubject<Screen>({ module: null });
  readonly #ended$ = new Subject<void>();
  readonly #cover$ = new BehaviorSubject<TemplateResult | null>(null);

  readonly screen$: State<Screen> = this.#screen$;
  /** The game in play, also while a replay covers it. */
  readonly play$ = this.#select(() => this.play);
  /** The store on show: a replay's, or else that of the game in play. */
  readonly store$ = this.#select(() => this.store);
  /** What the title screen says of the tag's `src`, in place of the games on offer. */
  readonly cover$: State<TemplateResult | null> = this.#cover$;
  /** Fires when the game on show is decided for the player, and again if it ends later. */
  readonly ended$ = this.#ended$.asObservable();

  constructor() {
    // The wait lets all else that follows the snapshot, or the start of a finished game, come first.
    const endings = ({ store }: Play): Observable<unknown> =>
      stageOf(store).pipe(
        filter((stage) => stage !== 'playing'),
        switchMap(() => Promise.resolve()),
        filter(() => this.store === store),
      );
    this.play$.pipe(switchMap((play) => (play ? endings(play) : EMPTY))).subscribe(() => this.#ended$.next());
  }

  get screen(): Screen {
    return this.#screen$.value;
  }

  get play(): Play | null {
    return this.screen.play ?? null;
  }

  /** The module of the game on show. */
  get module(): GameModule | null {
    return this.screen.replay?.module ?? this.screen.module;
  }

  get store(): BaseStore | null {
    return (this.screen.replay ?? this.screen.play)?.store ?? null;
  }

  begin(play: Play): void {
    this.#screen$.next({ module: play.module, play });
  }

  /** Leaves the game in play, which is autosaved, for the title screen. */
  showTitle(module = this.module): void {
    this.#screen$.next({ module });
  }

  setCover(cover: TemplateResult | null): void {
    this.#cover$.next(cover);
  }

  showStartScreen(startScreen: TemplateResult, module = this.module): void {
    this.#screen$.next({ module, startScreen });
  }

  showReplay(module: GameModule, store: GameStore, player: ReplayPlayer): void {
    this.#screen$.next({ ...this.screen, replay: { module, store, player } });
  }

  /** Goes back to whatever the replay covered. A game that is decided for the player shows its last screen again. */
  closeReplay(): void {
    this.#screen$.next({ ...this.screen, replay: undefined });
    const { store } = this;
    if (store?.game.over || (store?.playable && store.snapshot$.value.outcome)) this.#ended$.next();
  }

  /** Reads the present screen, not the one emitted: an earlier subscriber may have changed it again. */
  #select<T>(read: () => T): Observable<T> {
    return this.#screen$.pipe(map(read), distinctUntilChanged());
  }
}
