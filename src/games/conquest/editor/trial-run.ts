import { BehaviorSubject } from 'rxjs';
import type { State } from '../../../runtime/state.ts';
import { nextTask, PAGE_SLICE, timeSlice } from '../../../runtime/ticks.ts';
import { playTrial, type TrialGame } from './model/trial.ts';
import type { Sheet } from './workbench.ts';

export interface Trial {
  /** What was tested. */
  sheet: Sheet;
  games: TrialGame[];
  running: boolean;
}

/** Plays a test in slices, between which the page draws and answers. */
export class TrialRun {
  readonly #trial$ = new BehaviorSubject<Trial | null>(null);
  #steps?: Generator<TrialGame | undefined, void>;

  readonly trial$: State<Trial | null> = this.#trial$;

  /** Resolves when it is done or stopped. */
  async start(sheet: Sheet): Promise<void> {
    const steps = (this.#steps = playTrial(sheet.draft));
    const games: TrialGame[] = [];
    this.#trial$.next({ sheet, games: [], running: true });
    try {
      for (await nextTask(); this.#steps === steps; await nextTask()) {
        const hasTime = timeSlice(PAGE_SLICE);
        do {
          const { done, value } = steps.next();
          if (done) return;
          if (!value) continue;
          games.push(value);
          this.#trial$.next({ sheet, games: [...games], running: true });
        } while (hasTime());
      }
    } finally {
      if (this.#steps === steps) this.stop();
    }
  }

  /** The games that were finished stay on show. */
  stop(): void {
    const trial = this.#trial$.value;
    this.#steps = undefined;
    if (trial?.running) this.#trial$.next({ ...trial, running: false });
  }
}
