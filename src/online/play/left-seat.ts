import { BehaviorSubject, distinctUntilChanged, EMPTY, map, of, switchMap, tap, type Observable } from 'rxjs';
import type { Services } from '../../runtime/services.ts';
import type { Accounts } from '../account/accounts.ts';
import { guestConnector } from './connection.ts';
import type { CurrentRoom } from './current-room.ts';
import type { JoinOptions } from './join-options.ts';
import { isStillPlaying } from './look-in.ts';
import type { MatchList } from './match-list.ts';
import { isRoomGone } from './room-error.ts';
import { roomRules } from './room-rules.ts';
import type { RoomSession } from './room-session.ts';
import { readSeatRecord, writeSeatRecord, type SeatRecord } from './seat-record.ts';

/** Undefined until the game has come, or word that it is gone. */
function isInPlay({ state: { error, store }, isPlaying }: RoomSession): boolean | undefined {
  return error && isRoomGone(error) ? false : store && isPlaying;
}

/** The way back to the player's seat in a game under way, after Leave or a closed tab. */
export class LeftSeat {
  readonly #services: Services;
  readonly #accounts: Accounts;
  readonly #matches: MatchList;
  /** The seat that was last known to be in play. */
  readonly #known$ = new BehaviorSubject<SeatRecord | null>(null);

  /** Fires when `wayBack` may have changed. */
  readonly changes$: Observable<unknown> = this.#known$;

  constructor(services: Services, accounts: Accounts, matches: MatchList, currentRoom: CurrentRoom) {
    this.#services = services;
    this.#accounts = accounts;
    this.#matches = matches;
    currentRoom.room$.pipe(switchMap((room) => (room ? this.#follow(room) : EMPTY))).subscribe();
  }

  get wayBack(): JoinOptions | null {
    const record = this.#known$.value;
    if (!record || !this.#isAllowed(record)) return null;
    const { match, room, ticket, seed } = record;
    return { match, room, watch: false, ticket, underWay: seed };
  }

  /** Asks the server whether the game goes on, since it may have ended while no page of this browser was there. */
  async check(): Promise<void> {
    const { tag, games } = this.#services;
    const known = this.#known$.value;
    const record = readSeatRecord(tag) ?? known;
    if (!record || !this.#isAllowed(record)) return;
    const module = await games.load(this.#matches.get(record.match).mode);
    const [rules] = await Promise.all([roomRules(tag, module), tag.language.load(['online'])]);
    const isPlaying = await isStillPlaying(guestConnector(tag, this.#accounts, record.server), rules, record);
    // A room that the tag has entered meanwhile knows better.
    if (isPlaying === undefined || known !== this.#known$.value) return;
    if (!isPlaying) this.#forget(record.ticket);
    this.#known$.next(isPlaying ? record : null);
  }

  /** Whether the tag's attributes still lead there. */
  #isAllowed({ server, match, room }: SeatRecord): boolean {
    const { settings } = this.#services.tag;
    const isSitesRoom = (settings.get('room') || room) === room;
    return server === settings.get('server') && isSitesRoom && !!this.#matches.findOffered(match);
  }

  #follow(room: RoomSession): Observable<unknown> {
    return room.state$.pipe(
      switchMap(({ store }) => store?.snapshot$ ?? of(null)),
      map(() => isInPlay(room)),
      distinctUntilChanged(),
      tap((inPlay) => {
        if (inPlay) this.#remember(room);
        else if (inPlay === false) this.#forget(room.state.options.ticket);
      }),
    );
  }

  #remember({ state: { options, lobby, store } }: RoomSession): void {
    const { tag } = this.#services;
    const record: SeatRecord = {
      version: 1,
      server: tag.settings.get('server')!,
      match: lobby!.match,
      room: lobby!.room,
      ticket: options.ticket!,
      seed: store!.game.seed,
      seat: store!.seat!,
    };
    writeSeatRecord(tag, record);
    this.#known$.next(record);
  }

  /** Another tab's seat is left alone. */
  #forget(ticket?: string): void {
    const { tag } = this.#services;
    if (readSeatRecord(tag)?.ticket === ticket) writeSeatRecord(tag, null);
    if (this.#known$.value?.ticket === ticket) this.#known$.next(null);
  }
}
