import type { Store } from '../../../runtime/store.ts';
import { PAUSE } from '../../../ui/mash-guard.ts';
import type { Quest } from '../rules/types.ts';

/**
 * Taps that follow a killing blow were meant for the fight, so this drops them until the player pauses. The shell's
 * guard catches only those on the same spot, and a player may be tapping two actions in turn.
 */
export class WinGuard {
  #lastPress = -Infinity;
  #blocking = false;

  constructor(store: Store<Quest>) {
    store.events$.subscribe((event) => {
      // A key is won in the same round as its fight.
      if (event.type !== 'key') this.#blocking = event.type === 'round' && event.round.result === 'won';
    });
  }

  /** Notes a click, and returns whether it should be obeyed. One that comes from a key has no count. */
  admit({ detail, timeStamp }: MouseEvent): boolean {
    if (!detail) return true;
    if (timeStamp - this.#lastPress >= PAUSE) this.#blocking = false;
    this.#lastPress = timeStamp;
    return !this.#blocking;
  }
}
