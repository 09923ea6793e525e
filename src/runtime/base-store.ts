import { BehaviorSubject, Subject, type Observable } from 'rxjs';
import type { Command, Game, GameEvent, Snapshot, Verdict } from '../engine/contract.ts';
import { Extras } from './extras.ts';
import { Instances } from './instances.ts';
import type { State } from './state.ts';
import type { Store } from './store.ts';

/** After a long `step`, elements hear only about this many of the latest events. */
const EVENTS_SHOWN = 200;

type LiveEvent = GameEvent & { turn?: number; command?: Command };

/** Publishes what happens in one game. A subclass decides what moves it: the page's clock, or a server. */
export abstract class BaseStore<G extends Game = Game> implements Store {
  readonly game: G;
  readonly playable: boolean;
  abstract readonly shared: boolean;
  readonly instances = new Instances();
  readonly extras = new Extras();

  readonly #snapshot$: BehaviorSubject<Snapshot>;
  readonly #events$ = new Subject<GameEvent>();
  readonly #liveEvents$ = new Subject<LiveEvent>();
  readonly #settled$ = new Subject<void>();
  readonly #refusals$ = new Subject<string>();
  readonly #progress$ = new BehaviorSubject(0);
  readonly #running$ = new BehaviorSubject(false);
  readonly #selected$ = new BehaviorSubject<number | null>(null);
  /** Events that the game has raised since `emitLiveEvents`. */
  readonly #raised: GameEvent[] = [];
  /** Events that `liveEvents$` has yet to carry. */
  readonly #untold: LiveEvent[] = [];
  /** Events that wait for the next snapshot. */
  readonly #unpublished: GameEvent[] = [];

  readonly snapshot$: State<Snapshot>;
  readonly events$ = this.#events$.asObservable();
  /**
   * For the host page, while the game still stands as each tells: every event, a `turn` after each turn, and a
   * `command` for each accepted order of the player's.
   */
  readonly liveEvents$ = this.#liveEvents$.asObservable();
  /** Fires once all elements have a new snapshot or selection, so that a listener may safely change it again. */
  readonly settled$ = this.#settled$.asObservable();
  /** The reason for each refused order. */
  readonly refusals$ = this.#refusals$.asObservable();
  readonly progress$: State<number> = this.#progress$;
  readonly running$: State<boolean> = this.#running$;
  readonly selected$: State<number | null> = this.#selected$;
  abstract readonly finishing$: State<boolean>;

  constructor(game: G, spectate: boolean) {
    this.game = game;
    this.playable = !spectate && game.humans.length > 0;
    this.#snapshot$ = new BehaviorSubject(game.snapshot());
    this.snapshot$ = this.#snapshot$;
    game.listen((event) => this.#raised.push(event));
  }

  /** Plays for as long as it is subscribed to, at a pace in milliseconds a turn. A pace of 0 stops time. */
  abstract run(pace$: Observable<number>): Observable<unknown>;
  abstract dispatch(command: Command): Promise<Verdict>;
  /** Plays turns at once, whether or not time runs. */
  abstract step(turns: number): void;
  abstract hold(): () => void;
  abstract finish(): void;

  select(id: number | null): void {
    this.#selected$.next(id);
    this.#settled$.next();
  }

  /** Plays one turn. Elements see nothing of it until `publish`. `from` is the turn to compare with. */
  protected playTurn(from = this.game.turn, hasTime?: () => boolean): void {
    this.game.step(1, hasTime);
    this.emitLiveEvents(from);
  }

  /** Emits the events raised so far, and a `turn` if the game has moved on since turn `from`. */
  protected emitLiveEvents(from = this.game.turn): void {
    for (const event of this.#raised.splice(0)) {
      this.#unpublished.push(event);
      if (this.#unpublished.length > 2 * EVENTS_SHOWN) this.#unpublished.splice(0, EVENTS_SHOWN);
      this.#untold.push(event);
    }
    if (this.game.turn > from) this.#untold.push({ type: 'turn', turn: this.game.turn });
    // A listener may give an order, whose events must come after those that still wait here.
    while (this.#untold.length) this.#liveEvents$.next(this.#untold.shift()!);
  }

  /** Gives elements a new snapshot, then the events that led to it. */
  protected publish(): void {
    this.emitLiveEvents();
    this.#snapshot$.next(this.game.snapshot());
    for (const event of this.#unpublished.splice(0)) this.#events$.next(event);
    this.#settled$.next();
  }

  /** Reports a refusal at once, and an accepted order with the next live events, ahead of those that it raised. */
  protected reportVerdict(command: Command, verdict: Verdict): void {
    const { seat } = this.#snapshot$.value;
    if (!verdict.ok) this.#refusals$.next(verdict.reason);
    else if (this.playable && (command.seat ?? seat) === seat)
      this.#untold.push({ type: 'command', command: { ...command } });
  }

  protected setProgress(progress: number): void {
    this.#progress$.next(progress);
  }

  protected setRunning(running: boolean): void {
    if (running !== this.#running$.value) this.#running$.next(running);
  }
}
