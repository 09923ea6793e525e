import {
  distinctUntilChanged,
  EMPTY,
  filter,
  fromEvent,
  map,
  merge,
  skip,
  startWith,
  switchMap,
  tap,
  type Observable,
} from 'rxjs';
import type { TagContext } from '../../runtime/tag-context.ts';
import { Account } from './account.ts';
import { addressOf } from './address.ts';
import { delayOrOnline } from './retry.ts';

/** Milliseconds that a name must stand before it is sent, since Settings gives it letter by letter. */
const NAME_PAUSE_MS = 2_000;

const writesOfOtherTabs = (): Observable<unknown> =>
  fromEvent<StorageEvent>(window, 'storage').pipe(filter(({ key }) => !!key?.startsWith('dukes-online:')));

/** One tag's accounts: one for each server that it has named, with storage and without. */
export class Accounts {
  readonly #tag: TagContext;
  readonly #byServer = new Map<string, Account>();

  /** Fires at once, and whenever the current account or its guest may have changed, in this tab or another. */
  readonly changes$: Observable<void>;

  constructor(tag: TagContext) {
    this.#tag = tag;
    const current$ = tag.settings.select(() => this.current);
    // Only a tag that is in view listens to the window, so one that is taken off the page can be collected.
    const otherTabs$ = tag.visible$.pipe(
      switchMap((visible) => (visible ? writesOfOtherTabs().pipe(startWith(undefined)) : EMPTY)),
    );
    this.changes$ = current$.pipe(
      switchMap((account) => merge(account?.changes$ ?? EMPTY, otherTabs$).pipe(startWith(undefined))),
      map(() => undefined),
    );
    this.changes$
      .pipe(
        map(() => JSON.stringify([this.current?.http, tag.storage.enabled, this.current?.guest?.token])),
        distinctUntilChanged(),
      )
      .subscribe(() => {
        for (const { outbox } of this.#byServer.values()) outbox.stop();
        void this.current?.outbox.start();
      });
    tag.visible$.pipe(filter(Boolean)).subscribe(() => this.current?.outbox.schedule());
    tag.settings
      .select(() => tag.settings.given('playerName'))
      // Loading a page renames nobody.
      .pipe(
        skip(1),
        tap(() => this.current?.naming.draftFromSettings()),
        switchMap((name) => (name ? delayOrOnline(NAME_PAUSE_MS) : EMPTY)),
      )
      .subscribe(() => void this.current?.naming.sendIntended());
  }

  /** The account on the server that the tag names now. Null while `server` is missing or not valid. */
  get current(): Account | null {
    try {
      return this.require();
    } catch {
      return null;
    }
  }

  /** The current account. Throws `bad-attribute` if there is none. */
  require(): Account {
    const { settings, storage } = this.#tag;
    const { http } = addressOf(settings.get('server') ?? '');
    const key = JSON.stringify([http, storage.enabled]);
    if (!this.#byServer.has(key)) this.#byServer.set(key, new Account(this.#tag, http));
    return this.#byServer.get(key)!;
  }
}
