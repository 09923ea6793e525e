import { Subscription } from 'rxjs';
import { DukesError } from '../../engine/error.ts';
import type { GameModule } from '../../runtime/game-module.ts';
import type { Online } from '../index.ts';
import { addressOf } from '../account/address.ts';
import {
  PROTOCOL,
  type ClientMessages,
  type ServerMessages,
  type JoinRequest,
  type Lobby,
  type Member,
} from '../../protocol/messages.ts';
import { introduce } from './introduce.ts';
import type { Line, Message } from './line.ts';
import { tellComings } from './news.ts';
import { SharedStore } from './store.ts';
import { Stub } from './stub.ts';
import { randomWord, type Wish } from './terms.ts';
import { passing, troubleOf, turnedAway } from './trouble.ts';

/** Milliseconds before each attempt to get a dropped line back. After the last, the player is asked. */
const BACKOFF = [200, 1000, 2000, 3000, 5000, 5000, 8000, 8000, 8000, 10_000, 10_000];

export type Link = 'connecting' | 'connected' | 'reconnecting' | 'offline';

/** A stay in one room, over however many connections it takes. Each change fires `Online.changed$`. */
export class Visit {
  link: Link = 'connecting';
  /** Why the link is offline. */
  trouble?: DukesError;
  lobby?: Lobby;
  store?: SharedStore;
  countdown: number | null = null;
  result?: ServerMessages['result'];
  readonly wish: Wish;
  /** With `autostart`, resolves once there is a game or there will be none. */
  readonly arrival?: Promise<void>;

  readonly #online: Online;
  readonly #module: GameModule;
  readonly #server: string;
  readonly #stub: Stub;
  readonly #watches = new Subscription();
  #arrive?: () => void;
  #line?: Line;
  /** Tells the latest attempt from one that was given up while it waited. */
  #attempt?: object;
  #timer?: ReturnType<typeof setTimeout>;
  #failures = 0;

  constructor(online: Online, module: GameModule, wish: Wish) {
    const { settings, element, visible$ } = online.tag;
    this.#online = online;
    this.#module = module;
    this.#server = settings.get('server')!;
    this.#stub = new Stub(online);
    this.wish = { ticket: randomWord(26), ...wish };
    if (settings.get('autostart')) this.arrival = new Promise((resolve) => (this.#arrive = resolve));
    this.#watches.add(visible$.subscribe((seen) => this.store?.setSeen(seen)));
    // The ticket is stored only as the page goes, or a duplicated tab would come for the same seat.
    const keep = (): void => void (this.trouble?.code === 'replaced' || this.#stub.write(this.wish));
    const view = element.ownerDocument.defaultView;
    view?.addEventListener('pagehide', keep);
    this.#watches.add(() => view?.removeEventListener('pagehide', keep));
    void this.#connect();
  }

  get you(): Member | undefined {
    return this.lobby?.members[this.lobby.you];
  }

  /** Whether leaving now would hand a seat that is still in the game to the advisor. */
  get atStake(): boolean {
    return !!this.wish.underWay && !!this.store?.playable && this.store.snapshot$.value.status === 'playing';
  }

  send<Type extends 'ready' | 'watch' | 'name'>(type: Type, message: ClientMessages[Type]): void {
    this.#line?.send(type, message);
  }

  /** Knocks again, at the player's word. */
  retry(): void {
    const online = this.#online;
    const { tag } = online;
    if (['room-lost', 'room-closed'].includes(this.trouble!.code))
      return void tag.attempt(() => online.join({ ...this.wish, underWay: undefined }));
    this.trouble = undefined;
    this.#failures = 0;
    this.#setLink('connecting');
    void this.#connect();
  }

  end(): void {
    this.#hangUp();
    this.#watches.unsubscribe();
    this.#stub.write(null);
    this.#arrive?.();
  }

  async #connect(): Promise<void> {
    const online = this.#online;
    const { tag } = online;
    const attempt = (this.#attempt = {});
    try {
      const [{ dial }, { token, name }] = await Promise.all([
        tag.download(() => import('./line.ts')),
        introduce(online),
      ]);
      if (attempt !== this.#attempt) return;
      this.#line = dial(addressOf(this.#server), this.#knock(token, name), {
        hear: (message) => this.#hear(message),
        drop: (reason) => this.#drop(troubleOf(reason, this.#server)),
      });
    } catch (error) {
      if (attempt === this.#attempt)
        this.#drop(error instanceof DukesError ? error : troubleOf('', this.#server));
    }
  }

  #knock(token: string | null, name: string | null): JoinRequest {
    const { match, room, watch, terms = {}, ticket = '', underWay } = this.wish;
    // Coming back for a game must never begin another.
    const autostart = !underWay && !this.store && (!!this.arrival || !!this.you?.ready);
    const rulesVersion = this.#module.rules.version;
    return { protocol: PROTOCOL, rulesVersion, match, room, token, ticket, name, watch, autostart, terms };
  }

  #hear([type, message]: Message): void {
    const { tag, changed$ } = this.#online;
    if (type === 'play') return this.store?.receive(message);
    if (type === 'verdict') return this.store?.answer(message);
    if (type === 'pong') return this.store?.remind();
    if (type === 'lobby') this.#seat(message);
    if (type === 'game') this.#begin(message);
    if (this.store && this.lobby?.stage !== 'waiting')
      for (const { seat, name } of this.lobby?.members ?? [])
        if (seat !== null) this.store.names[seat] = name;
    if (type === 'countdown') this.countdown = message;
    if (type === 'result') this.result = message;
    if (type === 'refused') {
      if (['replaced', 'room-closed'].includes(message.reason))
        this.#drop(troubleOf(message.reason, this.#server));
      else tag.notify(tag.t(`refused.${message.reason}`));
    }
    changed$.next();
  }

  #seat(lobby: Lobby): void {
    const { wish } = this;
    if (lobby.stage === 'waiting' && wish.underWay) return this.#lose();
    if (lobby.stage === 'waiting' && this.store) {
      // A rematch that lacks players waits for them in the lobby.
      this.store.detach();
      this.store = undefined;
      this.#online.show('dukes-lobby');
    }
    tellComings(this.#online.tag, this.lobby, lobby);
    this.lobby = lobby;
    wish.watch = this.you?.seat === null && (wish.watch || lobby.stage === 'waiting');
    if (lobby.members.length > 1) wish.unproven = undefined;
    // Until a quick match begins, any other will do as well.
    if (lobby.stage !== 'waiting') wish.room = lobby.room;
    if (lobby.stage === 'over') wish.underWay = undefined;
    this.#remember();
    this.#failures = 0;
    this.#setLink('connected');
  }

  #begin(game: ServerMessages['game']): void {
    const online = this.#online;
    const { wish, store: before } = this;
    const store = new SharedStore(this.#module.rules, game);
    const same = store.game.seed === before?.game.seed && game.round === before.round;
    if (same && game.seat === before.seat) return before.attach(this.#line!, game.state);
    if (wish.underWay && wish.underWay !== store.game.seed && game.seat === null && !wish.watch)
      return this.#lose();
    before?.detach();
    this.store = store;
    this.countdown = null;
    if (!store.game.over) this.result = undefined;
    wish.underWay = store.game.over ? undefined : store.game.seed;
    this.#remember();
    store.attach(this.#line!);
    store.setSeen(online.tag.visible$.value);
    online.within(() => online.services.launcher.beginShared(this.#module, store));
    this.#arrive?.();
  }

  #remember(): void {
    this.#stub.write({ ...this.wish, ticket: undefined });
  }

  #lose(): void {
    this.wish.underWay = undefined;
    if (this.lobby?.quick) this.wish.room = null;
    this.#drop(troubleOf('room-lost', this.#server));
  }

  #drop(trouble: DukesError): void {
    this.#hangUp();
    const wait = this.lobby && this.link !== 'connecting' && passing(trouble) && BACKOFF[this.#failures++];
    if (wait) {
      // Spread out, so that a server's pages do not all come back at once.
      this.#timer = setTimeout(() => this.#connect(), wait * (0.75 + Math.random() / 2));
      return this.#setLink('reconnecting');
    }
    this.trouble = trouble;
    this.#setLink('offline');
    this.#online.tag.emit('error', { code: trouble.code, message: trouble.message });
    this.#arrive?.();
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    this.#line?.hangUp();
    this.#line = this.#attempt = undefined;
    this.countdown = null;
    this.store?.detach();
  }

  #setLink(link: Link): void {
    const { tag, changed$ } = this.#online;
    if (link !== this.link && !turnedAway(this.trouble)) tag.announce(tag.t(`link.${link}`));
    this.link = link;
    changed$.next();
  }
}
