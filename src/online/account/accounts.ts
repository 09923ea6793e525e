import { EMPTY, startWith, switchMap, type Observable } from 'rxjs';
import type { TagContext } from '../../runtime/tag-context.ts';
import { Account } from './account.ts';
import { addressOf } from './address.ts';

/** One tag's accounts: one for each server that it has named, with storage and without. */
export class Accounts {
  readonly #tag: TagContext;
  readonly #byServer = new Map<string, Account>();

  /** Fires at once, and whenever the current account or its guest changes. */
  readonly changes$: Observable<void>;

  constructor(tag: TagContext) {
    this.#tag = tag;
    this.changes$ = tag.settings
      .select(() => this.current)
      .pipe(switchMap((account) => (account?.changes$ ?? EMPTY).pipe(startWith(undefined))));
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
