import {
  animationFrames,
  BehaviorSubject,
  combineLatest,
  distinctUntilChanged,
  finalize,
  map,
  tap,
  type Observable,
} from 'rxjs';
import type { Command, Game, Verdict } from '../engine/contract.ts';
import { BaseStore } from './base-store.ts';
import type { State } from './state.ts';
import { toTicks, type Frames, type Tick } from './ticks.ts';

/** Milliseconds of each frame that the advisor may spend on finishing a game. */
const FINISH_SLICE = 12;
const ADVISOR_ORDERS_A_TURN = 20;

export interface GameStoreOptions {
  /** False for a game that moves only by commands. It then runs only while the advisor plays it. */
  realTime?: boolean;
  /** Whether the advisor plays the human seats. */
  spectate?: boolean;
  frames$?: Frames;
}

/** A game that is played on this page: the clock's ticks and the player's orders go in, snapshots come out. */
export class GameStore extends BaseStore {
  readonly shared = false;
  readonly #realTime: boolean;
  readonly #frames$: Frames;
  readonly #holds$ = new BehaviorSubject(0);
  readonly #over$: BehaviorSubject<boolean>;
  readonly #finishing$ = new BehaviorSubject(false);
  readonly finishing$: State<boolean> = this.#finishing$;

  constructor(
    game: Game,
    { realTime = true, spectate = true, frames$ = animationFrames() }: GameStoreOptions = {},
  ) {
    super(game, spectate);
    this.#realTime = realTime;
    this.#frames$ = frames$;
    this.#over$ = new BehaviorSubject(game.over);
  }

  run(pace$: Observable<number>): Observable<Tick> {
    const waitsForPlayer = !this.#realTime && this.playable;
    return combineLatest([pace$, this.#holds$, this.#over$]).pipe(
      map(([pace, holds, over]) => (holds || over || waitsForPlayer ? 0 : pace)),
      distinctUntilChanged(),
      tap((pace) => this.setRunning(pace > 0)),
      toTicks(this.#frames$, this.progress$.value),
      tap((tick) => this.#onTick(tick)),
      finalize(() => this.setRunning(false)),
    );
  }

  hold(): () => void {
    let released = false;
    this.#holds$.next(this.#holds$.value + 1);
    return () => {
      if (released) return;
      released = true;
      this.#holds$.next(this.#holds$.value - 1);
    };
  }

  dispatch(command: Command): Promise<Verdict> {
    const { turn } = this.game;
    const verdict = this.game.dispatch(command);
    if (verdict.ok) {
      // In a game without a clock, it is an order that ends a turn.
      this.emitLiveEvents(turn);
      this.publish();
    } else this.refuse(verdict.reason);
    return Promise.resolve(verdict);
  }

  step(turns: number): void {
    this.#playWhile((played) => played < turns);
  }

  finish(): void {
    this.#finishing$.next(true);
  }

  /** Goes to a position of a replay. */
  seek(position: number): void {
    this.game.tape?.seek(position);
    this.setProgress(0);
    this.publish();
  }

  protected override publish(): void {
    // The clock stops first, so that whoever sees the last snapshot finds the game no longer running.
    this.#over$.next(this.game.over);
    super.publish();
  }

  #onTick({ turns, progress }: Tick): void {
    const sliceEnd = performance.now() + FINISH_SLICE;
    const due = (played: number): boolean =>
      this.#finishing$.value ? performance.now() < sliceEnd : played < turns;
    // A listener may pause the game between two turns of one frame.
    this.#playWhile((played) => this.running$.value && due(played));
    this.setProgress(progress);
  }

  #playWhile(more: (played: number) => boolean): void {
    let played = 0;
    for (; !this.game.over && more(played); played++) {
      const { turn } = this.game;
      if (this.#finishing$.value || !this.playable) this.#giveAdvisedOrders();
      else if (!this.#realTime) break;
      this.playTurn(turn);
    }
    if (played) this.publish();
  }

  #giveAdvisedOrders(): void {
    const { game } = this;
    const limit = this.#realTime ? ADVISOR_ORDERS_A_TURN : 1;
    for (const seat of game.humans.filter((human) => !game.bots[human])) {
      for (let given = 0; given < limit; given++) {
        const order = game.suggest(seat);
        if (!order || !game.dispatch({ ...order, seat }).ok) break;
      }
    }
  }
}
