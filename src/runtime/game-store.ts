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
import { timeSlice, toTicks, type Frames, type Tick } from './ticks.ts';

/** Milliseconds of each frame that the advisor may spend on finishing a game. */
const FINISH_SLICE = 12;
/** Milliseconds after which a frame plays no more. A game with slower turns slows down, and the page stays alive. */
const PLAY_SLICE = 100;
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
  /** The advisor's orders for this turn, if they take more than one frame. */
  #advising?: Generator<void>;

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
    this.reportVerdict(command, verdict);
    if (verdict.ok) {
      // In a game without a clock, it is an order that ends a turn.
      this.emitLiveEvents(turn);
      this.publish();
    }
    return Promise.resolve(verdict);
  }

  step(turns: number): void {
    this.#playWhile((played) => played < turns);
  }

  finish(): void {
    this.#finishing$.next(true);
  }

  /** Goes towards a position of a replay for as long as a frame may, and answers whether it got there. */
  seek(position: number): boolean {
    const arrived = this.game.tape!.seek(position, timeSlice(PLAY_SLICE));
    this.setProgress(0);
    this.publish();
    return arrived;
  }

  protected override publish(): void {
    // The clock stops first, so that whoever sees the last snapshot finds the game no longer running.
    this.#over$.next(this.game.over);
    super.publish();
  }

  #onTick({ turns, progress }: Tick): void {
    const finishing = this.#finishing$.value;
    const hasTime = timeSlice(finishing ? FINISH_SLICE : PLAY_SLICE);
    // A listener may pause the game between two turns of one frame.
    this.#playWhile((played) => this.running$.value && hasTime() && (finishing || played < turns));
    this.setProgress(progress);
  }

  #playWhile(more: (played: number) => boolean): void {
    let played = 0;
    for (; !this.game.over && more(played); played++) {
      const { turn } = this.game;
      const hasTime = (): boolean => more(played);
      if (this.#finishing$.value || !this.playable) {
        if (!this.#advise(hasTime)) continue;
      } else if (!this.#realTime) break;
      this.playTurn(turn, hasTime);
    }
    if (played) this.publish();
  }

  /** Gives this turn's advised orders while there is time, and answers whether all are given. */
  #advise(hasTime: () => boolean): boolean {
    this.#advising ??= this.#giveAdvisedOrders();
    while (!this.#advising.next().done) if (!hasTime()) return false;
    this.#advising = undefined;
    return true;
  }

  *#giveAdvisedOrders(): Generator<void> {
    const { game } = this;
    const limit = this.#realTime ? ADVISOR_ORDERS_A_TURN : 1;
    for (const seat of game.humans.filter((human) => !game.bots[human])) {
      for (let given = 0; given < limit; given++) {
        if (given) yield;
        const order = game.suggest(seat);
        if (!order || !game.dispatch({ ...order, seat }).ok) break;
      }
    }
  }
}
