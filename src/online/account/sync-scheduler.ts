import { merge, Subject, type Observable, type Subscription } from 'rxjs';
import { DukesError } from '../../engine/error.ts';
import { profilesOf } from '../../runtime/profiles.ts';
import type { Services } from '../../runtime/services.ts';
import type { SyncedProgress } from '../../runtime/synced-progress.ts';
import { notKept, tellPageNotKept } from './not-kept.ts';
import { ProgressSync, type SyncTarget } from './progress-sync.ts';
import { backoff, delayOrOnline, isPassing, retryAfter } from './retry.ts';

/** Milliseconds after which a tag that comes back into view looks for another device's play. */
const STALE_AFTER_MS = 60_000;

export interface SyncSchedulerOptions extends Omit<SyncTarget, 'storageKey'> {
  progressOf(profile: string): SyncedProgress;
  /** False while the tag has another server, guest or storage key. */
  isActive(): boolean;
  /** Whether the sync's state is on the screen, where a notice would only repeat it. */
  isOnShow(): boolean;
}

/** Progress that was being played on this device before the guest came to it. */
export interface Offer {
  text: string;
  /** Its guest's name, unless that guest has been erased. */
  owner?: string;
}

/** Decides when one guest's progress in a game is synced, and reports each question or failure once. */
export class SyncScheduler {
  readonly sync: ProgressSync;
  readonly #services: Services;
  readonly #options: SyncSchedulerOptions;
  readonly #offerChanges$ = new Subject<void>();
  #offer?: Offer;
  #lastRunAt = Date.now();
  #lastProblem = '';
  #failures = 0;
  #retry?: Subscription;

  readonly changes$: Observable<unknown>;

  constructor(services: Services, options: SyncSchedulerOptions) {
    const { tag } = services;
    const progress = options.progressOf(options.profile);
    this.#services = services;
    this.#options = options;
    this.sync = new ProgressSync(progress, { ...options, storageKey: tag.storage.key });
    this.changes$ = merge(this.sync.state$, this.#offerChanges$);

    let previous: string | undefined;
    progress.onChange((text) => {
      if (previous && text !== previous && !this.sync.hasSeen(text)) void this.run();
      previous = text;
    });
    tag.visible$.subscribe((visible) => {
      if (visible && Date.now() - this.#lastRunAt > STALE_AFTER_MS) void this.run();
    });
  }

  /** It stays apart from the guest's progress until the player says that it is theirs. */
  get offer(): Offer | undefined {
    return this.#offer;
  }

  async run(): Promise<void> {
    if (!this.#options.isActive()) return;
    this.#lastRunAt = Date.now();
    // A sync that cannot read storage reports that itself.
    this.#offer = await this.#readOffer().catch(() => undefined);
    this.#offerChanges$.next();
    await this.sync.run();
    this.#retryIfFailed();
    if (this.#options.isActive()) await this.#report();
  }

  /** Either way, the other guest keeps their own. */
  async answerOffer(isMine: boolean): Promise<void> {
    if (isMine && this.#offer) await this.sync.progress.add(this.#offer.text);
    const profiles = profilesOf(this.#services);
    const offers = { ...profiles.value.offers };
    delete offers[this.#options.guestId];
    profiles.write({ ...profiles.value, offers });
    await this.run();
  }

  async #readOffer(): Promise<Offer | undefined> {
    const { account, guestId, progressOf } = this.#options;
    const { offers, guests } = profilesOf(this.#services).value;
    if (!(guestId in offers)) return undefined;
    const progress = progressOf(offers[guestId]);
    const text = await progress.read();
    const owner = account.formerGuests.find(({ id }) => guests[id] === offers[guestId])?.name;
    return text === progress.blank ? undefined : { text, owner };
  }

  #retryIfFailed(): void {
    const { error } = this.sync.state$.value;
    this.#retry?.unsubscribe();
    this.#failures = error ? this.#failures + 1 : 0;
    if (!error || !isPassing(error)) return;
    this.#retry = delayOrOnline(Math.max(backoff(this.#failures), retryAfter(error))).subscribe(() => {
      if (this.#services.tag.element.isConnected) void this.run();
    });
  }

  async #report(): Promise<void> {
    const { tag, launcher } = this.#services;
    const { error, conflict } = this.sync.state$.value;
    const problem =
      error?.code ?? conflict?.copies.map(({ id }) => id).join() ?? (this.#offer && 'offer') ?? '';
    const isNew = problem !== this.#lastProblem;
    this.#lastProblem = problem;
    if (!problem || this.#options.isOnShow()) {
      if (tag.fault$.value?.error.code.startsWith('campaign-')) tag.clearFault();
    } else if (isNew) {
      if (error && isPassing(error)) tellPageNotKept(tag, error);
      else await launcher.reportAfterStart(this.#describe());
    }
  }

  #describe(): DukesError {
    const { error, conflict } = this.sync.state$.value;
    if (error) return notKept(this.#services.tag, error);
    if (conflict)
      return new DukesError('campaign-conflict', "This device's campaign differs from the server's.");
    const message = "This device holds a campaign that may be this guest's.";
    return new DukesError('campaign-conflict', message, {}, 'campaign-offered');
  }
}
