import { DukesError } from '../../engine/error.ts';
import type { Services } from '../../runtime/services.ts';
import type { SyncedProgress } from '../../runtime/synced-progress.ts';
import type { Account } from './account.ts';
import { ProgressSync } from './progress-sync.ts';

/** Milliseconds after which a tag that comes back into view looks for another device's play. */
const STALE_AFTER_MS = 60_000;

export interface SyncSchedulerOptions {
  account: Account;
  mode: string;
  progress: SyncedProgress;
  /** False once the tag names another server, or none. */
  isActive(): boolean;
  /** Whether the sync's state is on the screen, where a notice would only repeat it. */
  isOnShow(): boolean;
}

/** Decides when a game's progress is synced, and reports each conflict or failure once. */
export class SyncScheduler {
  readonly sync: ProgressSync;
  readonly #services: Services;
  readonly #options: SyncSchedulerOptions;
  #guestId?: string;
  #lastRunAt = 0;
  #lastProblem = '';

  constructor(services: Services, options: SyncSchedulerOptions) {
    const { tag } = services;
    const { account, progress, mode } = options;
    this.#services = services;
    this.#options = options;
    this.sync = new ProgressSync(account, progress, tag.storage.key, mode);

    let previous: string | undefined;
    progress.onChange((text) => {
      if (previous && text !== previous && !this.sync.hasSeen(text)) void this.run();
      previous = text;
    });
    tag.visible$.subscribe((visible) => {
      if (visible && this.#guestId && Date.now() - this.#lastRunAt > STALE_AFTER_MS) void this.run();
    });
    account.changes$.subscribe(() => this.#followGuest());
    this.#followGuest();
  }

  async run(): Promise<void> {
    if (!this.#options.isActive()) return;
    this.#lastRunAt = Date.now();
    await this.sync.run();
    await this.#report();
  }

  async #report(): Promise<void> {
    const { tag, launcher } = this.#services;
    const { error, conflicts } = this.sync.state$.value;
    const problem = error?.code ?? conflicts.map(({ id }) => id).join();
    const isNew = problem !== this.#lastProblem;
    this.#lastProblem = problem;
    if (!problem || this.#options.isOnShow()) {
      if (tag.fault$.value?.error.code.startsWith('campaign-')) tag.clearFault();
    } else if (isNew) await launcher.reportAfterStart(this.#describe(error));
  }

  #describe(error?: DukesError): DukesError {
    if (!error)
      return new DukesError('campaign-conflict', "This device's campaign differs from the server's.");
    const message = `The campaign is not kept on the server. ${error.message}`;
    return new DukesError('campaign-not-kept', message, { cause: this.#services.tag.explain(error) });
  }

  #followGuest(): void {
    const guestId = this.#options.account.guest?.id;
    if (guestId === this.#guestId) return;
    this.#guestId = guestId;
    this.sync.forgetConflicts();
    if (guestId) void this.run();
  }
}
