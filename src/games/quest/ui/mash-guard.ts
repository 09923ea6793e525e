import type { Store } from '../../../runtime/store.ts';
import type { Quest } from '../rules/types.ts';

/** Milliseconds without a press that count as a pause. */
const PAUSE = 400;

/**
 * A win changes what the keys and buttons mean. This drops the presses that follow one until the player
 * pauses, since those were meant for the fight.
 */
export class MashGuard {
  #lastPress = -Infinity;
  #blocking = false;

  constructor(store: Store<Quest>) {
    store.events$.subscribe((event) => {
      // A key is won in the same round as its fight.
      if (event.type !== 'key') this.#blocking = event.type === 'round' && event.round.result === 'won';
    });
  }

  /** Notes a press, and returns whether it should be obeyed. */
  admit(): boolean {
    const now = performance.now();
    if (now - this.#lastPress >= PAUSE) this.#blocking = false;
    this.#lastPress = now;
    return !this.#blocking;
  }
}
