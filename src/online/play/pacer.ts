/** Milliseconds that turns are shown behind their arrival, so that a late batch is not seen as a halt. */
const BUFFER_MS = 80;
/** Milliseconds over which a lead or a lag is made up, at the least. */
const CORRECTION_MS = 600;
/** Turns that have waited this many milliseconds are played at once. */
const MAX_BACKLOG_MS = 1000;

/** Spreads turns that come in uneven batches evenly over frames, by running a little fast or slow. */
export class Pacer {
  /** How far the next turn has come, from 0 to 1. */
  progress = 0;
  readonly #pace: number;
  #waiting = 0;
  #rate = 1;

  constructor(pace: number) {
    this.#pace = pace;
  }

  /** Whether so much is waiting that animating it all would leave the player in the past. */
  get behind(): boolean {
    return (this.#waiting - 1) * this.#pace > MAX_BACKLOG_MS;
  }

  add(turns: number): void {
    // How long the picture could have gone on without this batch.
    const buffered = (this.#waiting + 1 - this.progress) * this.#pace;
    const correction = (buffered - BUFFER_MS) / Math.max(CORRECTION_MS, 3 * this.#pace);
    this.#rate = 1 + Math.min(correction, 1);
    this.#waiting += turns;
  }

  /** Lets some milliseconds pass, and answers with the turns that fall due. */
  pass(time: number): number {
    const due = this.progress + (time * this.#rate) / this.#pace;
    const turns = Math.min(Math.floor(due), this.#waiting);
    this.#waiting -= turns;
    this.progress = Math.min(due - turns, 1);
    return turns;
  }

  /** Forgets the turns that were waiting. */
  clear(): void {
    this.#waiting = this.progress = 0;
    this.#rate = 1;
  }
}
