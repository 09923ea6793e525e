import { html, type TemplateResult } from 'lit';
import { Subject } from 'rxjs';
import type { Services } from '../runtime/services.ts';
import type { TagContext } from '../runtime/tag-context.ts';
import { define } from '../ui/define.ts';
import { findAccount } from './account/guest.ts';
import { attend, type DialogExtensions } from './account/index.ts';
import { impliedMode, warnOfUnusable } from './play/attributes.ts';
import { readInvite } from './play/invite.ts';
import { Stub } from './play/stub.ts';
import { matchesOf, matchOf, termsOf, type Wish } from './play/terms.ts';
import { Visit } from './play/visit.ts';
import { MATCHES } from './stand-in-games.ts';
import { Connection } from './ui/connection.ts';
import { Gate } from './ui/gate.ts';
import { Hall } from './ui/hall.ts';
import { Invitation } from './ui/invitation.ts';
import { LobbyScreen } from './ui/lobby.ts';
import { Rematch } from './ui/rematch.ts';
import { RoomMenu } from './ui/room-menu.ts';

const STRINGS = ['online', 'dialogs'];

/** One tag's online play: which room it is in, if any, and when it enters or leaves one. */
export class Online {
  /** The stay in a room, from the knock until the player leaves. */
  visit: Visit | null = null;
  /** The way back to a seat that the player has just left to the advisor. */
  left?: Wish;
  readonly services: Services;
  readonly tag: TagContext;
  readonly changed$ = new Subject<void>();
  /** The accounts and their helpers, by server and storage key. */
  readonly kept: Record<string, object> = {};
  readonly #dialogExtensions: DialogExtensions;
  /** The attributes that the tag was last found to have, of those that choose a room. */
  #followed?: string;
  /** Where to go back to, if the tag returns to the page that it was taken from. */
  #parked?: Wish;
  /** Whether the screen is being changed from here, which is not the player walking out. */
  #moving = false;
  #startScreen?: TemplateResult;

  constructor(services: Services) {
    this.services = services;
    this.tag = services.tag;
    define({
      'dukes-connection': Connection,
      'dukes-gate': Gate,
      'dukes-hall': Hall,
      'dukes-invitation': Invitation,
      'dukes-lobby': LobbyScreen,
      'dukes-rematch': Rematch,
      'dukes-room-menu': RoomMenu,
    });
    this.#dialogExtensions = attend(this);
    services.session.screen$.subscribe(() => this.#mindScreen());
    this.tag.visible$.subscribe(() => this.#mindPage());
  }

  /** There are none while `server` is missing or not valid. */
  get dialogExtensions(): DialogExtensions | undefined {
    return findAccount(this) ? this.#dialogExtensions : undefined;
  }

  /** With `autostart`, resolves once the room has a game or will have none. */
  get arrival(): Promise<void> | undefined {
    return this.visit?.arrival;
  }

  /** Whether the title screen leads online. */
  get offered(): boolean {
    const { settings } = this.tag;
    return !!settings.get('server') && matchesOf(settings).length > 0;
  }

  /** Acts on a change of `server`, `room` or `mode`. Answers whether the tag is now busy with a room. */
  async follow(): Promise<boolean> {
    const { settings } = this.tag;
    const first = this.#followed === undefined;
    if (this.#followed === this.#attributes) return !!this.visit;
    const implied = first && !this.services.session.store && impliedMode(settings);
    if (implied) {
      this.services.session.showTitle(await this.services.games.load(implied));
      settings.switchMode(implied);
    }
    if (settings.get('server')) warnOfUnusable(this.tag);
    this.#followed = this.#attributes;
    this.#parked = this.left = undefined;
    if (this.visit || this.#showsStartScreen) this.services.session.showTitle();
    this.changed$.next();
    if (!this.offered) return false;
    const stub = new Stub(this);
    const asked = (first && !stub.inviteIsSpent() && readInvite(this.tag)) || this.#named();
    const wish = (first && stub.read(asked)) || asked;
    if (wish) await this.#join(wish);
    // A change of `mode` opens the tag again, on the right game.
    return !!wish || !!implied;
  }

  /** Leads from the title screen to the room that the site names, or else to the hall. */
  enter(): Promise<void> {
    const wish = this.#named();
    if (!wish) return this.services.launcher.enqueue(() => this.#openHall());
    return this.join(this.left?.room === wish.room ? this.left : wish);
  }

  join(wish: Wish): Promise<void> {
    return this.services.launcher.enqueue(() => this.#join(wish));
  }

  /** Gives up the room, for the hall or, if the site names the room, for the title screen. */
  async leave(): Promise<void> {
    this.left = this.visit?.atStake ? this.visit.wish : undefined;
    if (this.visit?.lobby) new Stub(this).spendInvite();
    if (!this.#named()) return this.enter();
    this.services.session.showTitle();
  }

  /** Runs a change of screen that keeps the room. */
  within(change: () => void): void {
    this.#moving = true;
    try {
      change();
    } finally {
      this.#moving = false;
    }
    this.#mindScreen();
    this.changed$.next();
  }

  /** Puts a screen up in the foyer, and keeps the room. */
  show(screen: 'dukes-hall' | 'dukes-lobby'): void {
    const view =
      screen === 'dukes-hall' ? html`<dukes-hall></dukes-hall>` : html`<dukes-lobby></dukes-lobby>`;
    this.#startScreen = view;
    this.within(() => this.services.session.showStartScreen(view));
  }

  get #showsStartScreen(): boolean {
    return !!this.#startScreen && this.services.session.screen.startScreen === this.#startScreen;
  }

  get #attributes(): string {
    const { settings } = this.tag;
    return JSON.stringify([settings.get('server'), settings.get('room'), settings.get('mode')]);
  }

  #named(): Wish | null {
    const { settings } = this.tag;
    const [room, match] = [settings.get('room'), matchOf(settings)];
    return room && match ? { room, match, watch: settings.get('spectate') } : null;
  }

  async #join(wish: Wish): Promise<void> {
    const { settings } = this.tag;
    const module = await this.services.games.load(MATCHES[wish.match].mode);
    await this.tag.language.load(STRINGS);
    this.services.session.showTitle(module);
    this.show('dukes-lobby');
    this.within(() => {
      this.left = undefined;
      settings.switchMode(module.rules.mode);
      this.#followed = this.#attributes;
      const terms = { ...termsOf(wish.match, settings.all(module)), ...wish.terms };
      this.visit = new Visit(this, module, { ...wish, terms });
    });
    this.#mindPage();
  }

  async #openHall(): Promise<void> {
    // Conquest names its own rules, which a new room's form offers whatever game is on show.
    await Promise.all([this.tag.language.load(STRINGS), this.services.games.load(MATCHES.conquest.mode)]);
    this.services.session.showTitle();
    this.show('dukes-hall');
  }

  /** Whatever takes the room's place on the screen ends the stay, but for a replay, which only shelves it. */
  #mindScreen(): void {
    const { store } = this.services.session;
    const { visit } = this;
    if (store && !store.shared) this.#parked = undefined;
    if (!visit || this.#moving) return;
    if (store ? store === visit.store || (store.game.tape && visit.store) : this.#showsStartScreen) return;
    this.visit = null;
    visit.end();
    this.changed$.next();
  }

  #mindPage(): void {
    const { tag } = this;
    const wish = this.#parked;
    if (tag.element.isConnected) {
      this.#parked = undefined;
      if (wish) void tag.attempt(() => this.join(wish));
    } else if (this.visit) {
      // A tag that is only being moved is back before this.
      setTimeout(() => {
        if (tag.element.isConnected || !this.visit) return;
        const { wish } = this.visit;
        this.services.session.showTitle();
        this.#parked = wish;
      });
    }
  }
}
