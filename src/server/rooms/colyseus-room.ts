import { ClientState, Protocol, Room, type Client } from '@colyseus/core';
import type { RoomRefusalReason } from '../../protocol/refusal.ts';
import { logError } from '../log.ts';
import type { Storage } from '../storage/index.ts';
import { decodeFrame, SocketConnection } from './connection.ts';
import { RoomLifecycle, type RoomConfig } from './lifecycle.ts';
import { LIMITS } from './limits.ts';
import type { Participant, Visitor } from './participant.ts';

/** What the rooms of one process share. */
export interface RoomServices {
  storage: Storage;
  /** The open rooms, which one timer ticks. */
  rooms: Set<ColyseusRoom>;
}

/** How any process finds a room: by its name, or by the kind of quick match that it is open for. */
export interface RoomMetadata {
  key: string;
  queue: string | null;
}

/** `elsewhere` sends a visitor on to another room, which may have to be created. */
export type JoinAnswer = RoomRefusalReason | 'elsewhere' | 'welcome';

/** Connects a `RoomLifecycle` to Colyseus. An exception closes this room and no other. */
export abstract class ColyseusRoom extends Room<object, RoomMetadata> {
  protected abstract readonly services: RoomServices;
  override autoDispose = false;
  override patchRate = 0;
  readonly #joined = new Map<Client, { connection: SocketConnection; participant: Participant }>();
  readonly #createdAt = performance.now();
  // Colyseus passes a room its arguments in `onCreate`, which it calls before anything else.
  #lifecycle!: RoomLifecycle;
  #queue: string | null = null;
  #everJoined = false;
  #closed = false;

  override async onCreate({
    config,
    metadata,
  }: {
    config: RoomConfig;
    metadata: RoomMetadata;
  }): Promise<void> {
    this.#lifecycle = new RoomLifecycle(config, this.services.storage, performance.now());
    this.#queue = metadata.queue;
    this.setSeatReservationTime(LIMITS.handshake / 1000);
    await this.setMetadata({ ...metadata });
    this.#interceptFrames();
  }

  /** Called before a seat is reserved, perhaps by another process. */
  admit(visitor: Visitor, quick: boolean): JoinAnswer {
    const { roster, stage, config } = this.#lifecycle;
    const connecting = this.#connecting;
    const finished = stage === 'over' && !roster.present.length && !connecting.length;
    if (finished && !roster.recognize(visitor)) this.#close({ abandoned: false });
    if (this.#closed) return 'elsewhere';
    const refusal = this.#lifecycle.refusalFor(visitor);
    if (!quick) return refusal ?? 'welcome';
    const players = [...roster.players, ...connecting.filter(({ watch }) => !watch)];
    const others = new Set(players.map(({ ticket }) => ticket).filter((ticket) => ticket !== visitor.ticket));
    const open = stage === 'waiting' && (visitor.watch || others.size < config.terms.players);
    return open && !refusal ? 'welcome' : 'elsewhere';
  }

  override onJoin(client: Client, visitor: Visitor): void {
    const refusal = this.#closed ? 'room-closed' : this.#lifecycle.refusalFor(visitor);
    if (refusal) throw new Error(refusal);
    this.#everJoined = true;
    const connection = new SocketConnection(client);
    this.#guard((now) => {
      const participant = this.#lifecycle.join(visitor, connection, now);
      this.#joined.set(client, { connection, participant });
    });
  }

  override onLeave(client: Client): void {
    const joined = this.#joined.get(client);
    this.#joined.delete(client);
    // A connection that a newer one has replaced no longer stands for its participant.
    if (joined?.participant.uses(joined.connection))
      this.#guard((now) => this.#lifecycle.leave(joined.participant, now));
  }

  override onBeforeShutdown(): void {
    // Given no reason, pages keep trying to rejoin until a server answers.
    this.#close({ abandoned: false, silently: true });
  }

  tick(): void {
    this.#guard((now) => {
      const lifecycle = this.#lifecycle;
      lifecycle.tick(now, () => performance.now() - now < LIMITS.slice);
      if (lifecycle.hasExpired(now) || this.#isEmptyLobby(now)) return this.#close({ abandoned: true });
      const queue = lifecycle.stage === 'waiting' ? this.#queue : null;
      if (queue !== this.metadata.queue)
        this.setMetadata({ queue }).catch((error) => logError('A room could not be listed', error));
    });
  }

  /** Those who have a reservation, and no WebSocket yet. */
  get #connecting(): Visitor[] {
    return Object.values(this.reservedSeats).map(([visitor]) => visitor);
  }

  /** An empty lobby frees its name at once, so that the next to come chooses the options. */
  #isEmptyLobby(now: number) {
    const { stage, roster } = this.#lifecycle;
    if (stage !== 'waiting' || roster.participants.length || this.#connecting.length) return false;
    return this.#everJoined || now - this.#createdAt > LIMITS.handshake;
  }

  /** Colyseus would disconnect or throw at a frame that it cannot read, and tells no handler a frame's size. */
  #interceptFrames() {
    const passToColyseus = this['_onMessage'].bind(this);
    this['_onMessage'] = (client, frame) => {
      const joins = frame[0] === Protocol.JOIN_ROOM && client.state === ClientState.JOINING;
      const leaves = frame[0] === Protocol.LEAVE_ROOM;
      if (joins || leaves) passToColyseus(client, frame);
      else this.#receive(client, frame);
      // Colyseus disconnects only once it has told Redis, which may be down.
      if (leaves) client.leave(Protocol.WS_CLOSE_CONSENTED);
    };
  }

  #receive(client: Client, frame: Buffer) {
    const joined = this.#joined.get(client);
    this.#guard((now) => {
      if (joined?.connection.accepts(frame, now))
        this.#lifecycle.receive(joined.participant, decodeFrame(frame), now);
    });
  }

  #guard(work: (now: number) => void) {
    try {
      if (!this.#closed) work(performance.now());
    } catch (error) {
      logError(`Room ${this.roomId} broke, and was closed`, error);
      this.#close({ abandoned: false });
    }
  }

  #close({ abandoned, silently = false }: { abandoned: boolean; silently?: boolean }) {
    if (this.#closed) return;
    this.#closed = true;
    this.#lifecycle
      .end({ abandoned })
      .then(() => {
        this.services.rooms.delete(this);
        if (!silently) for (const { connection } of this.#joined.values()) connection.close('room-closed');
        // Colyseus would keep the room until every reservation had run out.
        for (const id of Object.keys(this.reservedSeats)) {
          clearTimeout(this.reservedSeatTimeouts[id]);
          delete this.reservedSeats[id];
        }
        return this.disconnect(Protocol.WS_CLOSE_GOING_AWAY);
      })
      .catch((error) => logError(`Room ${this.roomId} could not be closed`, error));
  }
}
