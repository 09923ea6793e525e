import type { Shape } from '../../engine/contract.ts';
import { isRecord, isWhole } from '../../engine/guards.ts';
import type { Store } from '../../runtime/store.ts';

/** How far a game's guide has come. It is the extra `guide`, so it outlives a replay, Quit and a reload. */
export class GuideProgress<S extends Shape> {
  readonly #store: Store<S>;
  #start?: S['snapshot'];

  constructor(store: Store<S>) {
    this.#store = store;
  }

  get step(): number {
    return this.#stored.step;
  }

  /** Starts the guide unless it is running, and gives the game as it stood then. */
  begin(): S['snapshot'] {
    const guide = this.#stored;
    this.#store.extras.set({ guide });
    return (this.#start ??= { ...this.#store.snapshot$.value, turn: guide.turn });
  }

  advance(): void {
    this.#store.extras.set({ guide: { ...this.#stored, step: this.step + 1 } });
  }

  end(): void {
    this.#start = undefined;
    this.#store.extras.set({ guide: undefined });
  }

  get #stored(): { step: number; turn: number } {
    const { turn: now } = this.#store.snapshot$.value;
    const guide = this.#store.extras.get('guide');
    const { step, turn } = isRecord(guide) ? guide : { step: 0, turn: now };
    return isWhole(step, 0, Infinity) && isWhole(turn, 0, now) ? { step, turn } : { step: 0, turn: now };
  }
}
