import { LIMITS } from './limits.ts';

interface Ticking {
  tick(): void;
}

/**
 * Shares the thread among rooms. A turn cannot be cut short, so a room that has used up its slice sits out the next
 * ticks instead: the longer, the more it took and the more such rooms there are. Together they get at most half the time.
 */
export class Scheduler {
  /** Until when. */
  readonly #resting = new Map<Ticking, number>();

  tick(rooms: Iterable<Ticking>): void {
    let now = performance.now();
    for (const [room, until] of this.#resting) if (until <= now) this.#resting.delete(room);
    for (const room of rooms) {
      if (this.#resting.has(room)) continue;
      const start = now;
      room.tick();
      now = performance.now();
      if (now - start < LIMITS.slice) continue;
      const rest = 2 * (now - start) * (this.#resting.size + 1);
      this.#resting.set(room, now + Math.min(rest, LIMITS.longestRest));
    }
  }
}
