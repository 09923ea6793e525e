import { BehaviorSubject, distinctUntilChanged, filter, fromEvent, map, merge, Subscription } from 'rxjs';
import type { Rules } from '../../engine/contract.ts';
import type { GameModule } from '../../runtime/game-module.ts';
import type { Services } from '../../runtime/services.ts';
import type { State } from '../../runtime/state.ts';
import type { Store } from '../../runtime/store.ts';
import type { Accounts } from '../account/accounts.ts';
import { guestConnector } from './connection.ts';
import type { JoinOptions } from './join-options.ts';
import { RoomSession } from './room-session.ts';
import { SeatTicket } from './seat-ticket.ts';
import type { StartScreens } from './start-screens.ts';

/** Owns the room that the tag is in, and shows its lobby or its game. The room ends when the screen shows neither. */
export class CurrentRoom {
  readonly #services: Services;
  readonly #accounts: Accounts;
  readonly #screens: StartScreens;
  readonly #room$ = new BehaviorSubject<RoomSession | null>(null);
  #whileInRoom = new Subscription();

  readonly room$: State<RoomSession | null> = this.#room$;

  constructor(services: Services, accounts: Accounts, screens: StartScreens) {
    this.#services = services;
    this.#accounts = accounts;
    this.#screens = screens;
    services.session.screen$.pipe(filter(() => !this.#isOnScreen)).subscribe(() => this.#close());
    services.session.screen$.subscribe(({ replay }) => replay && this.#lendNames(replay.store));
  }

  get value(): RoomSession | null {
    return this.#room$.value;
  }

  open(module: GameModule, rules: Rules, options: JoinOptions): void {
    const { tag, launcher } = this.#services;
    this.#close();
    const connect = guestConnector(tag, this.#accounts, tag.settings.get('server')!);
    const room = new RoomSession(tag, rules, options, connect);
    this.#room$.next(room);
    this.#whileInRoom = new SeatTicket(tag).track(room.state$).subscribe();
    const page = tag.element.ownerDocument;
    const shown$ = fromEvent(page, 'visibilitychange').pipe(filter(() => !page.hidden));
    this.#whileInRoom.add(merge(shown$, fromEvent(window, 'online')).subscribe(() => room.hurry()));
    const store$ = room.state$.pipe(
      map(({ store }) => store),
      distinctUntilChanged(),
    );
    this.#whileInRoom.add(
      store$.subscribe((store) => (store ? launcher.beginShared(module, store) : this.#screens.showLobby())),
    );
  }

  get #isOnScreen(): boolean {
    const shown = this.#services.session.store;
    if (!shown) return this.#screens.showing;
    const own = this.value?.state.store;
    // A replay only covers the room's game.
    return !!own && (shown === own || !!shown.game.tape);
  }

  /** A replay of defense holds no names, so that of the room's own game is given those of the room. */
  #lendNames(replay: Store): void {
    const own = this.value?.state.store;
    if (own?.game.seed === replay.game.seed) Object.assign(replay, { names: [...own.names] });
  }

  #close(): void {
    const room = this.value;
    if (!room) return;
    this.#room$.next(null);
    this.#whileInRoom.unsubscribe();
    room.end();
  }
}
