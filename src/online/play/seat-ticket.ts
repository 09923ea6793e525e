import { filter, finalize, fromEvent, map, merge, tap, type Observable } from 'rxjs';
import type { State } from '../../runtime/state.ts';
import { itemName } from '../../runtime/storage-key.ts';
import type { TagContext } from '../../runtime/tag-context.ts';
import { invitedRoom } from './invite.ts';
import type { JoinOptions } from './join-options.ts';
import type { MatchList } from './match-list.ts';
import { isFinal, isTemporary } from './room-error.ts';
import type { RoomState } from './room-session.ts';

interface StoredTicket {
  /** What the page asked for, by attribute and by link. One that now asks for another room ignores the ticket. */
  page: string;
  wish: JoinOptions;
}

/** What a tab keeps in `sessionStorage` of the room that it is in, so that a reload leads back there. */
export class SeatTicket {
  readonly #tag: TagContext;
  readonly #itemName: string;
  readonly #page: string;

  constructor(tag: TagContext) {
    this.#tag = tag;
    this.#itemName = itemName(tag.storage.key, 'room');
    this.#page = JSON.stringify([tag.settings.get('server'), tag.settings.get('room'), invitedRoom(tag)]);
  }

  /** The stored options, unless the page now asks for the same room with another match, or to watch it. */
  read(requested: JoinOptions | null, matches: MatchList): JoinOptions | null {
    const { settings, storage } = this.#tag;
    try {
      const { page, wish: stored } = JSON.parse(sessionStorage[this.#itemName]) as StoredTicket;
      const roomIsValid = stored.room === null || settings.parse('room', stored.room);
      const overridden =
        requested?.room === stored.room &&
        (requested.match !== stored.match || (requested.watch && !stored.watch));
      const usable = storage.enabled && page === this.#page && roomIsValid && !overridden;
      return usable && matches.findOffered(stored.match) ? stored : null;
    } catch {
      return null;
    }
  }

  /** Stores a room's options for as long as it is subscribed to, and the server has not refused them for good. */
  track(state$: State<RoomState>): Observable<unknown> {
    const page = this.#tag.element.ownerDocument;
    const settled$ = state$.pipe(
      filter(({ status, error }) => status === 'connected' || (!!error && !isTemporary(error))),
    );
    const goes$ = merge(
      fromEvent(page.defaultView ?? window, 'pagehide').pipe(map(() => true)),
      // A phone may discard a hidden page without a word.
      merge(fromEvent(page, 'visibilitychange'), settled$).pipe(map(() => page.hidden)),
    );
    return goes$.pipe(
      map((goes) => {
        const { options, error } = state$.value;
        if (error && isFinal(error)) return null;
        // The secret is stored only while the page may go, or a duplicated tab would come for the same seat.
        return goes && error?.code !== 'replaced' ? options : { ...options, ticket: undefined };
      }),
      tap((options) => this.#write(options)),
      finalize(() => this.#write(null)),
    );
  }

  #write(options: JoinOptions | null): void {
    try {
      if (!this.#tag.storage.enabled) return;
      const ticket: StoredTicket | null = options && { page: this.#page, wish: options };
      if (ticket) sessionStorage[this.#itemName] = JSON.stringify(ticket);
      else sessionStorage.removeItem(this.#itemName);
    } catch {
      // Without a ticket, the server still knows the guest whose seat is empty.
    }
  }
}
