import { BehaviorSubject } from 'rxjs';
import type { Rules } from '../../engine/contract.ts';
import type { DukesError } from '../../engine/error.ts';
import {
  PROTOCOL,
  type ClientMessages,
  type Lobby,
  type Member,
  type ServerMessages,
} from '../../protocol/messages.ts';
import type { State } from '../../runtime/state.ts';
import type { TagContext } from '../../runtime/tag-context.ts';
import { Backoff } from './backoff.ts';
import type { Connect, Connection, ServerMessage } from './connection.ts';
import { randomWord, type JoinOptions } from './join-options.ts';
import { announceMemberChanges } from './member-notices.ts';
import { noteResult } from './result-text.ts';
import { endsConnection, isRefusedByRoom, isTemporary, roomError } from './room-error.ts';
import { SharedStore } from './shared-store.ts';

export type ConnectionStatus = 'connecting' | 'connected' | 'reconnecting' | 'offline';

export interface RoomState {
  status: ConnectionStatus;
  /** Why it is offline. */
  error?: DukesError;
  /** What would lead back to this room and seat. */
  options: JoinOptions;
  lobby?: Lobby;
  store?: SharedStore;
  countdown: number | null;
  result?: ServerMessages['result'];
}

/** The tag's part in one room, over however many connections it takes. */
export class RoomSession {
  readonly state$: State<RoomState>;
  /** With `autostart`, resolves once there is a game or there will be none. */
  readonly started?: Promise<void>;

  readonly #tag: TagContext;
  readonly #rules: Rules;
  readonly #server: string;
  readonly #connect: Connect;
  readonly #state$: BehaviorSubject<RoomState>;
  readonly #backoff = new Backoff();
  /** Whether it has had a place in the room, in this page or before a reload. Only then does it retry unasked. */
  #hasPlace: boolean;
  #resolveStarted?: () => void;
  #connection?: Connection;

  constructor(tag: TagContext, rules: Rules, options: JoinOptions, connect: Connect) {
    this.#tag = tag;
    this.#rules = rules;
    this.#server = tag.settings.get('server')!;
    this.#connect = connect;
    this.#hasPlace = !!options.ticket;
    this.#state$ = new BehaviorSubject<RoomState>({
      status: 'connecting',
      options: { ticket: randomWord(26), ...options },
      countdown: null,
    });
    this.state$ = this.#state$;
    if (tag.settings.get('autostart'))
      this.started = new Promise((resolve) => (this.#resolveStarted = resolve));
    this.#open();
  }

  get state(): RoomState {
    return this.#state$.value;
  }

  get you(): Member | undefined {
    const { lobby } = this.state;
    return lobby?.members[lobby.you];
  }

  /** Whether leaving now would hand a seat that is still in the game to the advisor. */
  get isPlaying(): boolean {
    const { options, store } = this.state;
    return !!options.underWay && !!store?.playable && !store.snapshot$.value.outcome;
  }

  /** The server stops a game once every person is out, though computer dukes may be left in it. */
  get isOver(): boolean {
    const { lobby, store } = this.state;
    return lobby?.stage === 'over' || !!store?.game.over;
  }

  /** Whether a seat has fallen or resigned, so that the advisor has nothing to play there. */
  isOut(seat: number): boolean {
    return this.state.store?.game.snapshot(seat).outcome === 'lost';
  }

  send<Type extends 'ready' | 'watch' | 'name'>(type: Type, message: ClientMessages[Type]): void {
    this.#connection?.send(type, message);
  }

  /** Connects again at the player's asking. */
  retry(): void {
    this.#disconnect({ leaving: false });
    this.#update({ status: 'connecting', error: undefined });
    this.#open();
  }

  /** Tries at once if the server was not reached. An attempt that is under way may hang on a network that has gone. */
  hurry(): void {
    const { status, error } = this.state;
    if (status !== 'reconnecting' && !(this.#hasPlace && error && isTemporary(error))) return;
    this.#disconnect({ leaving: false });
    this.#backoff.reset();
    this.#open();
  }

  end(): void {
    this.#disconnect({ leaving: true });
    this.#resolveStarted?.();
  }

  #update(changes: Partial<RoomState>): void {
    const { status, error } = changes;
    if (status && status !== this.state.status && !isRefusedByRoom(error))
      this.#tag.announce(this.#tag.t(`link.${status}`));
    this.#state$.next({ ...this.state, ...changes });
  }

  #open(): void {
    const { match, room, watch, terms = {}, ticket = '', underWay } = this.state.options;
    // Coming back for a game must never begin another.
    const autostart = !underWay && !this.state.store && (!!this.started || !!this.you?.ready);
    const rulesVersion = this.#rules.version;
    this.#connection = this.#connect(
      { protocol: PROTOCOL, rulesVersion, match, room, ticket, watch, autostart, terms },
      { onMessage: (message) => this.#onMessage(message), onLost: (error) => this.#onLost(error) },
    );
  }

  #onMessage([type, message]: ServerMessage): void {
    const { store } = this.state;
    switch (type) {
      case 'play':
        return store?.receivePlay(message);
      case 'verdict':
        return store?.receiveVerdict(message);
      case 'pong':
        return store?.receivePong();
      case 'lobby':
        return this.#onLobby(message);
      case 'game':
        return this.#onGame(message);
      case 'countdown':
        return this.#update({ countdown: message });
      case 'result':
        return this.#onResult(message);
      case 'refused':
        return this.#onRefused(message);
    }
  }

  #onLobby(lobby: Lobby): void {
    const before = this.state;
    const options = { ...before.options };
    const waiting = lobby.stage === 'waiting';
    if (waiting && options.underWay) return this.#onRoomLost();
    // A rematch that lacks players waits for them in the lobby.
    if (waiting) before.store?.detach();
    else before.store?.setNames(lobby.members);
    if (before.lobby) announceMemberChanges(this.#tag, before.lobby, lobby, (seat) => this.isOut(seat));

    options.watch = lobby.members[lobby.you]?.seat === null && (options.watch || waiting);
    if (lobby.members.length > 1) options.unproven = undefined;
    // Until a quick match begins, any other will do as well.
    if (!waiting) options.room = lobby.room;
    if (lobby.stage === 'over') options.underWay = undefined;
    this.#backoff.reset();
    this.#hasPlace = true;
    const countdown = lobby.stage === 'playing' ? before.countdown : null;
    this.#update({
      status: 'connected',
      error: undefined,
      lobby,
      options,
      countdown,
      store: waiting ? undefined : before.store,
    });
  }

  #onGame(message: ServerMessages['game']): void {
    const { options, lobby, result, store: before } = this.state;
    const store = new SharedStore(this.#rules, message, { visible$: this.#tag.visible$ });
    const { seed, over } = store.game;
    if (seed === before?.game.seed && message.round === before.round && message.seat === before.seat)
      return before.attach(this.#connection!, message.state);
    const isOthersGame = options.underWay !== seed && message.seat === null && !options.watch;
    if (options.underWay && isOthersGame) return this.#onRoomLost();

    before?.detach();
    if (lobby && lobby.stage !== 'waiting') store.setNames(lobby.members);
    store.attach(this.#connection!);
    this.#update({
      store,
      countdown: null,
      result: over ? result : undefined,
      options: { ...options, underWay: over ? undefined : seed },
    });
    this.#resolveStarted?.();
  }

  /** Whoever plays on against computer dukes has no last screen yet on which to read their rating. */
  #onResult(result: ServerMessages['result']): void {
    const { lobby, store, result: known } = this.state;
    if (store && !known && lobby?.stage === 'playing') noteResult(this.#tag, store, result);
    this.#update({ result });
  }

  #onRefused({ reason }: ServerMessages['refused']): void {
    if (endsConnection(reason)) this.#onLost(roomError(reason, this.#server));
    else this.#tag.notify(this.#tag.t(`refused.${reason}`));
  }

  /** The server has a room of that name, but not the game that was being played in it. */
  #onRoomLost(): void {
    const { options, lobby } = this.state;
    this.#update({ options: { ...options, underWay: undefined, room: lobby?.quick ? null : options.room } });
    this.#onLost(roomError('room-lost', this.#server));
  }

  #onLost(error: DukesError): void {
    this.#disconnect({ leaving: !isTemporary(error) });
    const willRetry = this.#hasPlace && isTemporary(error) && this.#backoff.schedule(() => this.#open());
    // A page that was reloaded has nothing to show meanwhile, so it tells the player, and goes on trying.
    if (willRetry && this.state.lobby) {
      this.#update({ status: 'reconnecting', error: undefined, countdown: null });
    } else if (error.code !== this.state.error?.code) {
      this.#update({ status: 'offline', error, countdown: null });
      this.#tag.emit('error', { code: error.code, message: error.message });
    }
    this.#resolveStarted?.();
  }

  #disconnect(manner: { leaving: boolean }): void {
    this.#backoff.cancel();
    this.#connection?.close(manner);
    this.#connection = undefined;
    this.state.store?.detach();
  }
}
