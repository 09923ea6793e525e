import { distinctUntilChanged, EMPTY, merge, mergeMap, Observable, of, Subject } from 'rxjs';
import type { GameModule } from '../../runtime/game-module.ts';
import type { Services } from '../../runtime/services.ts';
import type { Account } from './account.ts';
import type { Accounts } from './accounts.ts';
import type { SyncScheduler } from './sync-scheduler.ts';

/** One tag's sync schedulers. It starts one when there is a guest, and a game with progress is on show. */
export class SyncRegistry {
  readonly #services: Services;
  readonly #accounts: Accounts;
  readonly #schedulers = new Map<string, SyncScheduler>();
  readonly #changes$ = new Subject<void>();
  #viewers = 0;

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
    merge(accounts.changes$, session.screen$, tag.settings.changes$)
      .pipe(
        mergeMap(() => {
          const account = accounts.current;
          const { module } = session;
          if (!account?.guest || !module?.online?.progress) return EMPTY;
          return of({ account, module, key: this.#keyOf(account, module) });
        }),
        distinctUntilChanged((before, now) => before.key === now.key),
      )
      .subscribe(({ account, module }) => void tag.attempt(() => this.schedulerFor(account, module)));
  }

  /** There is one for each game, server and storage key. */
  async schedulerFor(account: Account, module: GameModule): Promise<SyncScheduler> {
    const services = this.#services;
    const { tag } = services;
    const [{ SyncScheduler }, { default: progressOf }] = await Promise.all([
      tag.download(() => import('./sync-scheduler.ts')),
      tag.download(module.online!.progress!),
      tag.language.load(['account']),
    ]);
    const key = this.#keyOf(account, module);
    const known = this.#schedulers.get(key);
    if (known) return known;
    const scheduler = new SyncScheduler(services, {
      account,
      mode: module.rules.mode,
      progress: progressOf(services),
      isActive: () => this.#accounts.current === account,
      isOnShow: () => this.#viewers > 0,
    });
    this.#schedulers.set(key, scheduler);
    scheduler.sync.state$.subscribe(() => this.#changes$.next());
    return scheduler;
  }

  #keyOf(account: Account, module: GameModule): string {
    return JSON.stringify([account.http, this.#services.tag.storage.key, module.rules.mode]);
  }
}
