import type { Services } from '../../runtime/services.ts';
import type { CurrentRoom } from './current-room.ts';
import { markInviteUsed, readInvite } from './invite.ts';
import { roomOptionsFrom, type JoinOptions } from './join-options.ts';
import type { LeftSeat } from './left-seat.ts';
import type { MatchList } from './match-list.ts';
import { roomRules } from './room-rules.ts';
import { SeatTicket } from './seat-ticket.ts';
import type { StartScreens } from './start-screens.ts';

const STRINGS = ['online', 'dialogs'];

/** Decides when the tag goes to the online menu or into a room: by the player's choice, a link or its attributes. */
export class Navigation {
  readonly #services: Services;
  readonly #matches: MatchList;
  readonly #currentRoom: CurrentRoom;
  readonly #screens: StartScreens;
  readonly #leftSeat: LeftSeat;
  /** The values of `server`, `room` and `mode` that were last acted on. */
  #followedAttributes?: string;
  /** The room to rejoin if the tag is put back on the page. */
  #suspended: JoinOptions | null = null;

  constructor(
    services: Services,
    matches: MatchList,
    currentRoom: CurrentRoom,
    screens: StartScreens,
    leftSeat: LeftSeat,
  ) {
    this.#services = services;
    this.#matches = matches;
    this.#currentRoom = currentRoom;
    this.#screens = screens;
    this.#leftSeat = leftSeat;
    services.session.store$.subscribe((store) => {
      if (store && !store.shared) this.#suspended = null;
    });
    services.tag.visible$.subscribe(() => this.#followPresenceOnPage());
  }

  /**
   * Within a launcher's task: acts on a change of `server`, `room` or `mode`. Answers whether that has decided
   * what the tag shows.
   */
  async followAttributes(): Promise<boolean> {
    const { tag, session, games } = this.#services;
    if (this.#followedAttributes === this.#attributes) return !!this.#currentRoom.value;
    const isFirstTime = this.#followedAttributes === undefined;
    const impliedMode = isFirstTime && !session.store && this.#matches.impliedMode;
    if (impliedMode) {
      session.showTitle(await games.load(impliedMode));
      tag.settings.switchMode(impliedMode);
    }
    if (tag.settings.get('server')) this.#matches.warnOfUnusableAttributes();
    this.#followedAttributes = this.#attributes;
    this.#suspended = null;
    if (this.#currentRoom.value || this.#screens.showing) session.showTitle();
    if (!this.#matches.playable) return false;
    const options = isFirstTime ? this.#roomOnPageLoad() : this.#roomInAttributes();
    if (options) await this.#join(options);
    else this.#checkLeftSeat();
    // A change of `mode` opens the tag again, on the right game.
    return !!options || !!impliedMode;
  }

  /** Leads from the title screen to the room that the site names, or else to the online menu. */
  enter(): Promise<void> {
    const named = this.#roomInAttributes();
    if (named) return this.join(this.#leftSeat.wayBack ?? named);
    this.#checkLeftSeat();
    return this.#services.launcher.enqueue(() => this.#showMenu());
  }

  join(options: JoinOptions): Promise<void> {
    return this.#services.launcher.enqueue(() => this.#join(options));
  }

  /** Gives up the room, for the online menu or, if the site names the room, for the title screen. */
  async leave(): Promise<void> {
    const room = this.#currentRoom.value;
    if (room?.state.lobby) markInviteUsed(this.#services.tag);
    if (this.#roomInAttributes()) this.#services.session.showTitle();
    else await this.#services.launcher.enqueue(() => this.#showMenu());
  }

  /** Nobody asked for it, so a failure is nothing to report: the offer stays as it was. */
  #checkLeftSeat(): void {
    this.#leftSeat.check().catch(() => {});
  }

  get #attributes(): string {
    const { settings } = this.#services.tag;
    return JSON.stringify([settings.get('server'), settings.get('room'), settings.get('mode')]);
  }

  #roomInAttributes(): JoinOptions | null {
    const { settings } = this.#services.tag;
    const room = settings.get('room');
    const match = this.#matches.current;
    return room && match ? { room, match: match.name, watch: settings.get('spectate') } : null;
  }

  /** The room that this tab was in before a reload, or else the one that a link or the site asks for. */
  #roomOnPageLoad(): JoinOptions | null {
    const { tag } = this.#services;
    const requested = readInvite(tag, this.#matches) ?? this.#roomInAttributes();
    return new SeatTicket(tag).read(requested, this.#matches) ?? requested;
  }

  async #join(options: JoinOptions): Promise<void> {
    const { tag, session, games } = this.#services;
    const match = this.#matches.get(options.match);
    const module = await games.load(match.mode);
    const [rules] = await Promise.all([roomRules(tag, module), tag.language.load(STRINGS)]);
    session.showTitle(module);
    tag.settings.switchMode(match.mode);
    // This change of `mode` must not be taken for the site's, which would leave the room.
    this.#followedAttributes = this.#attributes;
    const terms = { ...roomOptionsFrom(match, tag.settings.all(module)), ...options.terms };
    this.#currentRoom.open(module, rules, { ...options, terms });
    this.#followPresenceOnPage();
  }

  async #showMenu(): Promise<void> {
    const { tag, session } = this.#services;
    await tag.language.load([...STRINGS, ...this.#matches.strings]);
    session.showTitle();
    this.#screens.showMenu();
  }

  /** A tag leaves its room when it is taken off the page, and rejoins when it is put back. */
  #followPresenceOnPage(): void {
    const { tag } = this.#services;
    if (tag.element.isConnected) this.#resume();
    // A tag that is only being moved is back before the timer fires.
    else if (this.#currentRoom.value) setTimeout(() => this.#suspend());
  }

  #suspend(): void {
    const { tag, session } = this.#services;
    const room = this.#currentRoom.value;
    if (tag.element.isConnected || !room) return;
    session.showTitle();
    this.#suspended = room.state.options;
  }

  #resume(): void {
    const options = this.#suspended;
    this.#suspended = null;
    if (options) void this.#services.tag.attempt(() => this.join(options));
  }
}
