import { distinctUntilChanged, map, merge, Observable, Subject, type Subscription } from 'rxjs';
import { asDukesError } from '../../engine/error.ts';
import { profilesOf, type Profiles } from '../../runtime/profiles.ts';
import type { Services } from '../../runtime/services.ts';
import type { Account } from './account.ts';
import type { Accounts } from './accounts.ts';
import { tellPageNotKept } from './not-kept.ts';
import { claimProfile } from './profile-claim.ts';
import { backoff, delayOrOnline } from './retry.ts';
import { commonKey, commonTexts, storedProgress } from './stored-progress.ts';
import type { SyncScheduler } from './sync-scheduler.ts';

/** Gives each guest a profile of their own, and keeps its progress synced, whatever game is on show. */
export class SyncRegistry {
  readonly #services: Services;
  readonly #accounts: Accounts;
  readonly #profiles: Profiles;
  readonly #schedulers = new Map<string, SyncScheduler>();
  /** The games with progress that have been on show. Without storage, only they can have any. */
  readonly #shown = new Set<string>();
  readonly #changes$ = new Subject<void>();
  #viewers = 0;
  #retry?: Subscription;

  /** Fires when a sync's state changes. It is for showing that state: no notice appears while it is subscribed to. */
  readonly onShow$ = new Observable<void>((subscriber) => {
    this.#viewers++;
    subscriber.add(() => this.#viewers--);
    return this.#changes$.subscribe(subscriber);
  });

  constructor(services: Services, accounts: Accounts) {
    const { tag, session } = services;
    this.#services = services;
    this.#accounts = accounts;
    this.#profiles = profilesOf(services);
    merge(accounts.changes$, session.screen$, tag.settings.changes$)
      .pipe(
        map(() => {
          if (session.module?.online?.progress) this.#shown.add(session.module.rules.mode);
          this.#claim();
          return `${this.#key} ${this.#shown.size}`;
        }),
        distinctUntilChanged(),
      )
      .subscribe(() => void this.#start());
  }

  /** The games of which this device has progress, or is showing one that can have some. It downloads none. */
  async modesWithProgress(): Promise<string[]> {
    const { current, offers } = this.#profiles.value;
    const offered = offers[this.#accounts.current?.guest?.id ?? ''] ?? current;
    return this.#modesWhere(
      async (mode) => !!((await this.#stored(mode, current)) ?? (await this.#stored(mode, offered))),
    );
  }

  /** Whether anything is stored in the profile that is being played. */
  async hasProgress(): Promise<boolean> {
    const { current } = this.#profiles.value;
    const modes = Object.keys(this.#services.games.list);
    return (await Promise.all(modes.map((mode) => this.#stored(mode, current)))).some(Boolean);
  }

  /** There is one for each game, guest and storage key. It is undefined if there is no guest by the time it is ready. */
  async schedulerFor(mode: string): Promise<SyncScheduler | undefined> {
    const services = this.#services;
    const { tag } = services;
    const module = await services.games.load(mode);
    const [{ SyncScheduler }, { default: progressOf }] = await Promise.all([
      tag.download(() => import('./sync-scheduler.ts')),
      tag.download(module.online!.progress!),
      tag.language.load(['account']),
    ]);
    this.#claim();
    const account = this.#accounts.current;
    if (!account?.guest) return undefined;
    const key = this.#key;
    const known = this.#schedulers.get(key + mode);
    if (known) return known;
    const scheduler = new SyncScheduler(services, {
      account,
      guestId: account.guest.id,
      profile: this.#profiles.value.current,
      mode,
      progressOf: (profile) => progressOf(services, profile),
      isActive: () => this.#key === key,
      isOnShow: () => this.#viewers > 0,
    });
    this.#schedulers.set(key + mode, scheduler);
    scheduler.changes$.subscribe(() => this.#changes$.next());
    return scheduler;
  }

  /** Changes whenever other progress is to be synced, or to another place. */
  get #key(): string {
    const account = this.#accounts.current;
    const { storage } = this.#services.tag;
    return JSON.stringify([account?.http, account?.guest?.id, storage.key, this.#profiles.value.current]);
  }

  #claim(): void {
    const account = this.#accounts.current;
    const player = account?.guest ?? account?.forgotten;
    if (!account || !player) return;
    const pastIds = account.pastGuestIds.filter((id) => id !== player.id);
    const modes = Object.keys(this.#services.games.list);
    const hasSynced = (guestId: string): boolean =>
      modes.some((mode) => this.#common(account, mode, guestId));
    this.#profiles.write(claimProfile(this.#profiles.value, player, pastIds, hasSynced));
  }

  async #start(failures = 0): Promise<void> {
    const { tag } = this.#services;
    this.#retry?.unsubscribe();
    const account = this.#accounts.current;
    if (!account?.guest) return;
    const guestId = account.guest.id;
    let modes: string[] = [];
    try {
      modes = await this.#modesWhere((mode) => this.#hasNews(account, guestId, mode));
      for (const mode of modes) await (await this.schedulerFor(mode))?.run();
    } catch (error) {
      this.#retry = delayOrOnline(backoff(failures + 1)).subscribe(() => {
        if (tag.element.isConnected) void this.#start(failures + 1);
      });
      if (modes.length && !failures && !this.#viewers) tellPageNotKept(tag, asDukesError(error));
    }
  }

  /** Whether a game that is not on show is worth its download: it has progress to send, or to ask about. */
  async #hasNews(account: Account, guestId: string, mode: string): Promise<boolean> {
    const { current, offers } = this.#profiles.value;
    if (guestId in offers && (await this.#stored(mode, offers[guestId]))) return true;
    const stored = await this.#stored(mode, current);
    return !!stored && (!stored.text || stored.text !== this.#common(account, mode, guestId));
  }

  async #modesWhere(holds: (mode: string) => Promise<boolean>): Promise<string[]> {
    const modes: string[] = [];
    for (const [mode, { online }] of Object.entries(this.#services.games.list))
      if (this.#shown.has(mode) || (online && (await holds(mode)))) modes.push(mode);
    return modes;
  }

  #stored(mode: string, profile: string): ReturnType<typeof storedProgress> {
    return storedProgress(this.#services, mode, profile);
  }

  #common(account: Account, mode: string, guestId: string): string | undefined {
    const texts = commonTexts(account, this.#services.tag.storage.key, mode).read();
    return texts?.[commonKey(guestId, this.#profiles.value.current)];
  }
}
