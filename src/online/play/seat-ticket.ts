import { distinctUntilChanged, filter, finalize, fromEvent, map, merge, tap, type Observable } from 'rxjs';
import type { State } from '../../runtime/state.ts';
import { itemName } from '../../runtime/storage-key.ts';
import type { TagContext } from '../../runtime/tag-context.ts';
import { invitedRoom } from './invite.ts';
import type { JoinOptions } from './join-options.ts';
import type { MatchList } from './match-list.ts';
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

  /** Stores a room's options for as long as it is subscribed to. */
  track(state$: State<RoomState>): Observable<unknown> {
    // The secret is stored only as the page goes, or a duplicated tab would come for the same seat.
    const whileOpen$ = state$.pipe(
      filter(({ status }) => status === 'connected'),
      map(({ options }) => options),
      distinctUntilChanged(),
      map((options) => ({ ...options, ticket: undefined })),
    );
    const onUnload$ = fromEvent(this.#tag.element.ownerDocument.defaultView ?? window, 'pagehide').pipe(
      filter(() => state$.value.error?.code !== 'replaced'),
      map(() => state$.value.options),
    );
    return merge(whileOpen$, onUnload$).pipe(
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
