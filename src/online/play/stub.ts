import { itemName } from '../../runtime/storage-key.ts';
import type { Online } from '../index.ts';
import { readSetting, SETTINGS } from '../../runtime/settings.ts';
import { matchesOf, type Wish } from './terms.ts';

/** What a tab keeps in `sessionStorage` of the room that it is in, so that a reload leads back there. */
export class Stub {
  readonly #online: Online;
  readonly #item: string;
  /** Holds the invitation that this tab has taken up and left. The page's address is the host's, and keeps it. */
  readonly #spentItem: string;
  readonly #invite: string | null;
  /** A page that now asks for another room, by attribute or by link, has no use for the stub. */
  readonly #page: string;

  constructor(online: Online) {
    const { settings, element } = online.tag;
    this.#invite = new URL(element.ownerDocument.URL).searchParams.get('dukes-room');
    this.#online = online;
    this.#item = itemName(online.tag.storage.key, 'room');
    this.#spentItem = itemName(online.tag.storage.key, 'invitation');
    this.#page = JSON.stringify([settings.get('server'), settings.get('room'), this.#invite]);
  }

  /** The wish that was kept, unless the page now asks for the same room to be something else. */
  read(asked: Wish | null): Wish | null {
    const { tag } = this.#online;
    try {
      const { page, wish } = JSON.parse(sessionStorage[this.#item]) as { page: string; wish: Wish };
      const sound = wish.room === null || readSetting(SETTINGS.room, wish.room);
      const changed =
        asked?.room === wish.room && (asked.match !== wish.match || (asked.watch && !wish.watch));
      const usable = tag.storage.enabled && page === this.#page && sound && !changed;
      return usable && matchesOf(tag.settings).includes(wish.match) ? wish : null;
    } catch {
      return null;
    }
  }

  spendInvite(): void {
    try {
      if (this.#invite && this.#online.tag.storage.enabled) sessionStorage[this.#spentItem] = this.#invite;
    } catch {
      // A reload then takes the invitation up again.
    }
  }

  /** Whether the address holds an invitation that was left. Following the link anew, unlike a reload, renews it. */
  inviteIsSpent(): boolean {
    const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    try {
      if (arrival?.type === 'navigate') sessionStorage.removeItem(this.#spentItem);
      return sessionStorage[this.#spentItem] === this.#invite;
    } catch {
      return false;
    }
  }

  write(wish: Wish | null): void {
    try {
      if (!this.#online.tag.storage.enabled) return;
      if (wish) sessionStorage[this.#item] = JSON.stringify({ page: this.#page, wish });
      else sessionStorage.removeItem(this.#item);
    } catch {
      // Without it, the server still knows the guest whose seat stands empty.
    }
  }
}
