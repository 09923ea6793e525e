import { BehaviorSubject, Subject, type Subscription } from 'rxjs';
import type { Command, Game, GameEvent, Snapshot, Verdict } from '../engine/contract.ts';
import { ticks, type Tick } from './clock.ts';
import { Instances } from './instances.ts';
import type { Store } from './store.ts';

/** Milliseconds between the advisor's moves, in a game that moves only by commands. */
const ADVISOR_PACE = 900;
/** Milliseconds of each frame that the advisor may spend on finishing a game. */
const FINISH_SLICE = 12;
const ADVISOR_ORDERS_A_TURN = 20;
/** After a long `step`, elements hear only the latest events. */
const EVENTS_SHOWN = 200;

/** Drives one game from the clock, and publishes what happens in it. */
export class GameStore implements Store {
  readonly snapshot$: BehaviorSubject<Snapshot>;
  readonly events$ = new Subject<GameEvent>();
  readonly progress$ = new BehaviorSubject(0);
  readonly selected$ = new BehaviorSubject<number | null>(null);
  /** Every event, and a `turn` after each turn, while the game still stands there. */
  readonly live$ = new Subject<GameEvent & { turn?: number }>();
  readonly refusals$ = new Subject<string>();
  readonly running$ = new BehaviorSubject(false);
  readonly finishing$ = new BehaviorSubject(false);
  readonly instances = new Instances();
  readonly game: Game;
  readonly playable: boolean;
  declare readonly shared?: boolean;

  readonly #realTime: boolean;
  readonly #holds = new Set<object>();
  #pace = 0;
  #clock: { pace: number; ticking?: Subscription } = { pace: 0 };
  #unheard: GameEvent[] = [];
  #unshown: GameEvent[] = [];

  constructor(game: Game, { realTime = true, spectate = true } = {}) {
    this.game = game;
    this.playable = !spectate && game.humans.length > 0;
    this.#realTime = realTime;
    this.snapshot$ = new BehaviorSubject(game.snapshot());
    game.listen((event) => this.#unheard.push(event));
  }

  /** Lets time run at this many milliseconds a turn, or stops it with 0. */
  setPace(pace: number): void {
    this.#pace = pace;
    this.#retime();
  }

  hold(): () => void {
    const hold = {};
    this.#holds.add(hold);
    this.#retime();
    return () => {
      if (this.#holds.delete(hold)) this.#retime();
    };
  }

  dispatch(command: Command): Promise<Verdict> {
    const verdict = this.game.dispatch(command);
    if (verdict.ok) this.publish();
    else this.refusals$.next(verdict.reason);
    return Promise.resolve(verdict);
  }

  select(id: number | null): void {
    this.selected$.next(id);
  }

  step(turns: number): void {
    this.#play((played) => played < turns);
  }

  finish(): void {
    this.finishing$.next(true);
  }

  #retime(): void {
    const stopped = !this.#pace || this.game.over || this.#holds.size || (!this.#realTime && this.playable);
    const pace = stopped ? 0 : this.#realTime ? this.#pace : this.#pace * ADVISOR_PACE;
    if (pace === this.#clock.pace) return;
    this.#clock.ticking?.unsubscribe();
    const ticking = pace
      ? ticks(pace, this.progress$.value).subscribe((tick) => this.#tick(tick))
      : undefined;
    this.#clock = { pace, ticking };
    this.running$.next(!stopped);
  }

  #tick({ turns, progress }: Tick): void {
    const end = performance.now() + FINISH_SLICE;
    this.#play(
      (played) => this.running$.value && (this.finishing$.value ? performance.now() < end : played < turns),
    );
    this.progress$.next(progress);
  }

  #play(more: (played: number) => boolean): void {
    const { game } = this;
    let played = 0;
    for (; !game.over && more(played); played++) {
      const { turn } = game;
      if (this.finishing$.value || !this.playable) this.#advise();
      else if (!this.#realTime) break;
      game.step();
      this.hear();
      if (game.turn > turn) this.live$.next({ type: 'turn', turn: game.turn });
    }
    if (played) this.publish();
  }

  #advise(): void {
    for (const seat of this.game.humans) {
      if (this.game.bots[seat]) continue;
      for (let left = this.#realTime ? ADVISOR_ORDERS_A_TURN : 1; left--;) {
        const order = this.game.suggest(seat);
        if (!order || !this.game.dispatch({ ...order, seat }).ok) break;
      }
    }
  }

  protected hear(): void {
    for (const event of this.#unheard.splice(0)) {
      if (this.#unshown.push(event) > 2 * EVENTS_SHOWN) this.#unshown.splice(0, EVENTS_SHOWN);
      this.live$.next(event);
    }
  }

  protected publish(): void {
    const { turn } = this.game;
    this.hear();
    if (!this.#realTime && this.playable && turn > this.snapshot$.value.turn)
      this.live$.next({ type: 'turn', turn });
    this.#retime();
    this.snapshot$.next(this.game.snapshot());
    for (const event of this.#unshown.splice(0)) this.events$.next(event);
  }
}
