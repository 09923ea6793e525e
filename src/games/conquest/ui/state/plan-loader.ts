import { define } from '../../../../ui/define.ts';
import type * as Plans from '../plans/index.ts';
import { ConquestState } from './conquest-state.ts';

/** Downloads the plans. Time waits for them, and nothing that the player does meanwhile is lost. */
export class PlanLoader extends ConquestState {
  #plans?: typeof Plans;
  /** What the player has done during the download. */
  #backlog?: (() => unknown)[];

  /** Undefined until they have come, which is before any plan opens. */
  get plans(): typeof Plans | undefined {
    return this.#plans;
  }

  /** Starts the download early. A failure is reported only once the plans are needed. */
  preload(): void {
    if (!this.#plans) this.#download().catch(() => {});
  }

  /** Downloads the plans, then does `action` and whatever has been deferred since. */
  loadThen(action: () => unknown): void {
    if (this.#plans) action();
    else if (!this.defer(action)) void this.tag.attempt(() => this.#loadAndCatchUp(action));
  }

  /** During a download, keeps `action` for afterwards. Answers whether it did. */
  defer(action: () => unknown): boolean {
    this.#backlog?.push(action);
    return !!this.#backlog;
  }

  async #loadAndCatchUp(first: () => unknown): Promise<void> {
    const release = this.store.hold();
    const backlog = [first];
    this.#backlog = backlog;
    try {
      await this.#download();
      // Input that comes meanwhile joins the end of the backlog, and is reached by this loop.
      for (const action of backlog) {
        this.#backlog = undefined;
        action();
        this.#backlog = backlog;
        // Each gets a task of its own, as it had when it came, so that it finds the last one's order answered.
        if (action !== backlog.at(-1)) await new Promise((resolve) => setTimeout(resolve));
      }
    } finally {
      this.#backlog = undefined;
      release();
    }
  }

  async #download(): Promise<void> {
    const [plans] = await Promise.all([
      this.tag.download(() => import('../plans/index.ts')),
      this.tag.language.load(['conquest-plans']),
    ]);
    define(plans.elements);
    this.#plans = plans;
  }
}
