import {
  animationFrames,
  BehaviorSubject,
  distinctUntilChanged,
  EMPTY,
  of,
  switchMap,
  tap,
  type Observable,
} from 'rxjs';
import type { Command, Rules, Verdict } from '../../engine/contract.ts';
import { checksum } from '../../protocol/checksum.ts';
import type { Member, PlayEntry, ServerMessages } from '../../protocol/messages.ts';
import { BaseStore } from '../../runtime/base-store.ts';
import type { State } from '../../runtime/state.ts';
import { frameDurations, type Frames } from '../../runtime/ticks.ts';
import type { Connection } from './connection.ts';
import { mirror, type Mirror } from './mirror.ts';
import { Pacer } from './pacer.ts';
import { PendingOrders } from './pending-orders.ts';

/** After this many milliseconds without a frame, turns no longer wait for one. */
const FRAME_TIMEOUT_MS = 500;

/** An entry, or something to do once those before it are played. */
type QueueItem = PlayEntry | (() => void);

export interface SharedStoreOptions {
  /** Frames are asked for only while the game can be seen. */
  visible$: Observable<boolean>;
  frames$?: Frames;
}

/** A game that the server drives. It replays what it is sent, and sends the player's orders the other way. */
export class SharedStore extends BaseStore<Mirror> {
  readonly shared = true;
  readonly finishing$: State<boolean> = new BehaviorSubject(false);
  readonly round: number;
  readonly seat: number | null;
  /** Whether the game takes the order `resign`. A server of an earlier release starts none that does. */
  readonly takesResignation: boolean;

  readonly #names: string[] = [];
  readonly #orders = new PendingOrders();
  readonly #pacer: Pacer;
  readonly #queue: QueueItem[] = [];
  #connection: Connection | null = null;
  /** Until this time, turns wait for the next frame. */
  #frameDeadline = -Infinity;
  /** True from a checksum that did not match until the server's copy comes. */
  #outOfSync = false;
  #lastToResign?: number;

  constructor(
    rules: Rules,
    { state, seat, round, pace }: ServerMessages['game'],
    { visible$, frames$ = animationFrames() }: SharedStoreOptions,
  ) {
    super(mirror(rules, state, seat), seat === null);
    this.round = round;
    this.seat = seat;
    this.takesResignation = 'isMatch' in JSON.parse(state);
    this.#pacer = new Pacer(pace);
    // A store that is not running subscribes to nothing outside itself, so this needs no ending.
    this.running$
      .pipe(
        switchMap((running) => (running ? visible$ : of(false))),
        distinctUntilChanged(),
        tap((animated) => (animated ? this.#expectFrame() : this.#stopAnimating())),
        switchMap((animated) => (animated ? frameDurations(frames$) : EMPTY)),
      )
      .subscribe((duration) => this.#onFrame(duration));
  }

  get names(): readonly string[] {
    return this.#names;
  }

  /** The seat whose resignation this page has played last. */
  get lastToResign(): number | undefined {
    return this.#lastToResign;
  }

  setNames(members: Member[]): void {
    for (const { seat, name } of members) if (seat !== null) this.#names[seat] = name;
  }

  // The server keeps the time, so the page can neither move nor stop it.
  run(): Observable<never> {
    return EMPTY;
  }
  hold(): () => void {
    return () => {};
  }
  step(): void {}
  finish(): void {}

  async dispatch(command: Command): Promise<Verdict> {
    const verdict = await this.#orders.send(this.#connection, command);
    this.reportVerdict(command, verdict);
    this.emitLiveEvents();
    return verdict;
  }

  /** Plays on over this connection, from the server's copy of the game if one is given. */
  attach(connection: Connection, state?: string): void {
    this.#connection = connection;
    if (state) this.#load(state);
    this.#updateRunning();
  }

  detach(): void {
    this.#connection = null;
    this.#flush();
    this.#orders.abandon();
    this.#updateRunning();
  }

  receivePlay([entries, sum]: ServerMessages['play']): void {
    if (this.#outOfSync) return;
    const turns = entries.reduce<number>((all, entry) => all + (typeof entry === 'number' ? entry : 0), 0);
    if (turns) this.#pacer.add(turns);
    this.#queue.push(...entries);
    if (typeof sum === 'number') this.#queue.push(() => this.#verify(sum));
    this.#catchUp();
  }

  /** The verdict on an accepted order waits until the order can be seen. */
  receiveVerdict({ id, verdict }: ServerMessages['verdict']): void {
    if (verdict.ok) this.#queue.push(() => this.#orders.resolve(id, verdict));
    else this.#orders.resolve(id, verdict);
    this.#catchUp();
  }

  /** Does something once all that has come is played, and elements have had a task in which to tell of it. */
  afterPlay(action: () => void): void {
    if (this.#queue.length) this.#queue.push(() => setTimeout(action));
    else action();
  }

  /** Repeats a request for the server's copy, since the last may have been refused as too frequent. */
  receivePong(): void {
    if (this.#outOfSync) this.#requestResync();
    this.#catchUp();
  }

  #load(state: string): void {
    this.game.load(state);
    this.#pacer.clear();
    // Entries that were waiting are part of that copy, and their checksums void, but verdicts are still owed.
    this.#outOfSync = true;
    for (const item of this.#queue.splice(0)) if (typeof item === 'function') item();
    this.#outOfSync = false;
    this.publish();
  }

  #expectFrame(): void {
    this.#frameDeadline = performance.now() + FRAME_TIMEOUT_MS;
  }

  #stopAnimating(): void {
    this.#frameDeadline = -Infinity;
    this.#flush();
  }

  #onFrame(duration: number): void {
    this.#expectFrame();
    this.#play(this.#pacer.pass(duration));
    this.setProgress(this.#pacer.progress);
  }

  /** Plays what need not wait for a frame, or everything if no frames come. */
  #catchUp(): void {
    if (performance.now() < this.#frameDeadline && !this.#pacer.behind) this.#play(0);
    else this.#flush();
  }

  #flush(): void {
    if (this.#queue.length) this.#pacer.clear();
    this.#play(Infinity);
  }

  /** Plays the queue up to the first turn past this many. */
  #play(turns: number): void {
    const queue = this.#queue;
    let changed = false;
    while (!this.#outOfSync && queue.length && (turns > 0 || typeof queue[0] !== 'number')) {
      const item = queue.shift()!;
      if (typeof item === 'function') item();
      else if (typeof item === 'number') {
        if (item > 1) queue.unshift(item - 1);
        turns--;
        this.playTurn();
      } else if (!this.game.dispatch(item).ok) this.#requestResync();
      else if (item.type === 'resign') this.#lastToResign = item.seat;
      changed ||= typeof item !== 'function';
    }
    if (!changed) return;
    this.#updateRunning();
    this.publish();
  }

  #verify(sum: number): void {
    if (!this.#outOfSync && checksum(this.game) !== sum) this.#requestResync();
  }

  #requestResync(): void {
    this.#outOfSync = true;
    this.#connection?.send('resync', null);
  }

  #updateRunning(): void {
    this.setRunning(!!this.#connection && !this.game.over);
  }
}
