import { animationFrames, BehaviorSubject, EMPTY, type Observable, type Subscription } from 'rxjs';
import type { Command, Rules, Verdict } from '../../engine/contract.ts';
import { BaseStore } from '../../runtime/base-store.ts';
import type { State } from '../../runtime/state.ts';
import { checksum } from '../../protocol/checksum.ts';
import type { PlayEntry, ServerMessages } from '../../protocol/messages.ts';
import type { Line } from './line.ts';
import { mirror, type Mirror } from './mirror.ts';
import { Orders } from './orders.ts';
import { Pacer } from './pacer.ts';

/** Milliseconds without a frame, after which the game no longer waits for one. */
const FRAMELESS = 500;

/** An entry, or something to do once those before it are played. */
type Due = PlayEntry | (() => void);

/** A game that the server drives. It replays what it is sent, and sends the player's orders the other way. */
export class SharedStore extends BaseStore<Mirror> {
  readonly shared = true;
  readonly finishing$: State<boolean> = new BehaviorSubject(false);
  names: string[] = [];
  readonly round: number;
  readonly seat: number | null;

  readonly #orders = new Orders();
  readonly #pacer: Pacer;
  readonly #queue: Due[] = [];
  #line: Line | null = null;
  #seen = false;
  #frames?: Subscription;
  #lastFrame = 0;
  /** True from a checksum that did not match until the server's copy comes. */
  #adrift = false;

  constructor(rules: Rules, { state, seat, round, pace }: ServerMessages['game']) {
    super(mirror(rules, state, seat), seat === null);
    this.round = round;
    this.seat = seat;
    this.#pacer = new Pacer(pace);
  }

  /** Frames are asked for only while the game can be seen. */
  setSeen(seen: boolean): void {
    this.#seen = seen;
    this.#retime();
    this.keepUp();
  }

  // Time is the server's.
  run(): Observable<never> {
    return EMPTY;
  }
  hold(): () => void {
    return () => {};
  }
  step(): void {}
  finish(): void {}

  async dispatch(command: Command): Promise<Verdict> {
    const verdict = await this.#orders.give(this.#line, command);
    if (!verdict.ok) this.refuse(verdict.reason);
    return verdict;
  }

  /** Plays on over this line, from the server's copy if one is given. */
  attach(line: Line, state?: string): void {
    this.#line = line;
    if (state) {
      this.game.load(state);
      this.#pacer.clear();
      // Entries that were waiting are part of that copy, but verdicts are still owed.
      this.#adrift = true;
      for (const due of this.#queue.splice(0)) if (typeof due === 'function') due();
      this.#adrift = false;
      this.publish();
    }
    this.#retime();
  }

  detach(): void {
    this.#line = null;
    this.#flush();
    this.#orders.abandon();
    this.#retime();
  }

  receive([entries, sum]: ServerMessages['play']): void {
    if (this.#adrift) return;
    const turns = entries.reduce<number>((all, entry) => all + (typeof entry === 'number' ? entry : 0), 0);
    if (turns) this.#pacer.add(turns);
    this.#queue.push(...entries);
    if (typeof sum === 'number')
      this.#queue.push(() => this.#adrift || checksum(this.game) === sum || this.#drift());
    this.keepUp();
  }

  /** A verdict waits until the order can be seen. */
  answer({ id, verdict }: ServerMessages['verdict']): void {
    if (verdict.ok) this.#queue.push(() => this.#orders.settle(id, verdict));
    else this.#orders.settle(id, verdict);
    this.keepUp();
  }

  /** Plays what need not wait for a frame; everything, if no frames come. */
  keepUp(): void {
    const gliding = this.#frames && performance.now() - this.#lastFrame < FRAMELESS;
    if (gliding && !this.#pacer.behind) this.#play(0);
    else this.#flush();
  }

  /** Called every few seconds. The server may have refused the last request as too frequent. */
  remind(): void {
    if (this.#adrift) this.#line?.send('resync', null);
    this.keepUp();
  }

  #flush(): void {
    if (this.#queue.length) this.#pacer.clear();
    this.#play(Infinity);
  }

  #play(turns: number): void {
    const { game } = this;
    const queue = this.#queue;
    let changed = false;
    while (!this.#adrift && queue.length && (turns > 0 || typeof queue[0] !== 'number')) {
      const due = queue.shift()!;
      if (typeof due === 'function') due();
      else if (typeof due === 'number') {
        if (due > 1) queue.unshift(due - 1);
        turns--;
        this.playTurn();
      } else if (!game.dispatch(due).ok) this.#drift();
      changed ||= typeof due !== 'function';
    }
    if (!changed) return;
    this.#retime();
    this.publish();
  }

  #drift(): void {
    this.#adrift = true;
    this.#line?.send('resync', null);
  }

  #retime(): void {
    const running = !!this.#line && !this.game.over;
    if (running && this.#seen) this.#frames ??= this.#glide();
    else this.#frames = void this.#frames?.unsubscribe();
    this.setRunning(running);
  }

  #glide(): Subscription {
    let before = 0;
    this.#lastFrame = performance.now();
    return animationFrames().subscribe(({ elapsed }) => {
      this.#lastFrame = performance.now();
      this.#play(this.#pacer.pass(elapsed - before));
      before = elapsed;
      this.setProgress(this.#pacer.progress);
    });
  }
}
