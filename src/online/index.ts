import type { Session } from '../runtime/session.ts';
import { define } from '../ui/define.ts';
import { attend } from './account/index.ts';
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
  readonly #session: Session;
  /** The attributes that the tag was last found to have, of those that choose a room. */
  #followed?: string;
  /** Where to go back to, if the tag returns to the page that it was taken from. */
  #parked?: Wish;
  /** Whether the screen is being changed from here, which is not the player walking out. */
  #moving = false;
  #foyer?: Element;

  constructor(session: Session) {
    this.#session = session;
    define({
      'dukes-connection': Connection,
      'dukes-gate': Gate,
      'dukes-hall': Hall,
      'dukes-invitation': Invitation,
      'dukes-lobby': LobbyScreen,
      'dukes-rematch': Rematch,
      'dukes-room-menu': RoomMenu,
    });
    attend(session);
    session.changed$.subscribe(() => this.#mindScreen());
    session.tag.visible$.subscribe(() => this.#mindPage());
  }

  /** Whether the title screen leads online. */
  get offered(): boolean {
    const { setup } = this.#session.tag;
    return !!setup.get('server') && matchesOf(setup).length > 0;
  }

  /** Acts on a change of `server`, `room` or `mode`. Answers whether the tag is now busy with a room. */
  async follow(): Promise<boolean> {
    const session = this.#session;
    const { setup } = session.tag;
    const first = this.#followed === undefined;
    if (this.#followed === this.#attributes) return !!this.visit;
    const implied = first && !session.store && impliedMode(setup);
    if (implied) {
      session.module = await session.loadModule(implied);
      setup.switchTo(implied);
    }
    if (setup.get('server')) warnOfUnusable(session.tag);
    this.#followed = this.#attributes;
    this.#parked = this.left = undefined;
    if (this.visit || (session.foyer && session.foyer === this.#foyer)) session.quit();
    session.changed$.next();
    if (!this.offered) return false;
    const stub = new Stub(session);
    const asked = (first && !stub.inviteIsSpent() && readInvite(session.tag)) || this.#named();
    const wish = (first && stub.read(asked)) || asked;
    if (wish) await this.#join(wish);
    // A change of `mode` opens the tag again, on the right game.
    return !!wish || !!implied;
  }

  /** Leads from the title screen to the room that the site names, or else to the hall. */
  enter(): Promise<void> {
    const wish = this.#named();
    if (!wish) return this.#session.inTurn(() => this.#openHall());
    return this.join(this.left?.room === wish.room ? this.left : wish);
  }

  join(wish: Wish): Promise<void> {
    return this.#session.inTurn(() => this.#join(wish));
  }

  /** Gives up the room, for the hall or, if the site names the room, for the title screen. */
  async leave(): Promise<void> {
    const session = this.#session;
    this.left = this.visit?.atStake ? this.visit.wish : undefined;
    if (this.visit?.lobby) new Stub(session).spendInvite();
    if (!this.#named()) return this.enter();
    session.quit();
    await session.saves.look();
  }

  /** Runs a change of screen that keeps the room. */
  within(change: () => void): void {
    this.#moving = true;
    try {
      change();
    } finally {
      this.#moving = false;
    }
    this.#session.changed$.next();
  }

  /** Puts a screen up in the foyer, and keeps the room. */
  show(screen: 'dukes-hall' | 'dukes-lobby'): void {
    const session = this.#session;
    this.within(() => {
      session.quit();
      session.foyer = this.#foyer = document.createElement(screen);
    });
  }

  get #attributes(): string {
    const { setup } = this.#session.tag;
    return JSON.stringify([setup.get('server'), setup.get('room'), setup.get('mode')]);
  }

  #named(): Wish | null {
    const { setup } = this.#session.tag;
    const [room, match] = [setup.get('room'), matchOf(setup)];
    return room && match ? { room, match, watch: setup.get('spectate') } : null;
  }

  async #join(wish: Wish): Promise<void> {
    const session = this.#session;
    const { setup } = session.tag;
    const module = await session.loadModule(MATCHES[wish.match].mode);
    await session.tag.language.load(STRINGS);
    session.quit();
    this.show('dukes-lobby');
    this.within(() => {
      session.module = module;
      this.left = undefined;
      setup.switchTo(module.rules.mode);
      this.#followed = this.#attributes;
      const terms = { ...termsOf(wish.match, setup.all(module)), ...wish.terms };
      this.visit = new Visit(session, module, { ...wish, terms });
    });
    this.#mindPage();
  }

  async #openHall(): Promise<void> {
    const session = this.#session;
    // Conquest names its own rules, which a new room's form offers whatever game is on show.
    await Promise.all([session.tag.language.load(STRINGS), session.loadModule(MATCHES.conquest.mode)]);
    session.quit();
    this.show('dukes-hall');
  }

  /** Whatever takes the room's place on the screen ends the stay, but for a replay, which only shelves it. */
  #mindScreen(): void {
    const { store, foyer } = this.#session;
    const { visit } = this;
    if (store && !store.shared) this.#parked = undefined;
    if (!visit || this.#moving) return;
    if (store ? store === visit.store || (store.game.tape && visit.store) : foyer === this.#foyer) return;
    this.visit = null;
    visit.end();
  }

  #mindPage(): void {
    const session = this.#session;
    const { tag } = session;
    const wish = this.#parked;
    if (tag.element.isConnected) {
      this.#parked = undefined;
      if (wish) void tag.attempt(() => this.join(wish));
    } else if (this.visit) {
      // A tag that is only being moved is back before this.
      setTimeout(() => {
        if (tag.element.isConnected || !this.visit) return;
        const { wish } = this.visit;
        session.quit();
        this.#parked = wish;
      });
    }
  }
}
