import { ClientState, Protocol, Room, type Client } from '@colyseus/core';
import type { RoomRefusalReason } from '../../protocol/refusal.ts';
import { log, logError } from '../log.ts';
import { withTimeout } from '../timeout.ts';
import type { RoomConfig } from './checkpoint.ts';
import { decodeFrame, SocketConnection } from './connection.ts';
import type { RoomJournal } from './journal.ts';
import type { RoomLifecycle } from './lifecycle.ts';
import { LIMITS } from './limits.ts';
import type { Participant, Visitor } from './participant.ts';

/** How any process finds a room: by its name, or by the kind of quick match that it is open for. */
export interface RoomMetadata {
  key: string;
  queue: string | null;
}

export const keyOf = (room: string): string => room.normalize('NFKC').toLowerCase();
export const queueOf = ({ match, terms }: RoomConfig): string => `${match}/${terms.players}`;

export interface RoomParts {
  lifecycle: RoomLifecycle;
  journal: RoomJournal;
  /** Whether other processes stand ready to take the room over. */
  shared: boolean;
  onClosed(room: ColyseusRoom): void;
}

/** `elsewhere` sends a visitor on to another room, which may have to be created. */
export type JoinAnswer = RoomRefusalReason | 'elsewhere' | 'welcome';

/** Connects a `RoomLifecycle` to Colyseus. An exception closes this room and no other. */
export class ColyseusRoom extends Room<object, RoomMetadata> {
  override autoDispose = false;
  override patchRate = 0;
  readonly #joined = new Map<Client, { connection: SocketConnection; participant: Participant }>();
  readonly #createdAt = performance.now();
  // Colyseus passes a room its arguments in `onCreate`, which it calls before anything else.
  #parts!: RoomParts;
  #everJoined = false;
  #closing?: Promise<void>;

  override async onCreate(parts: RoomParts): Promise<void> {
    this.#parts = parts;
    this.setSeatReservationTime(LIMITS.handshake / 1000);
    await this.setMetadata({ key: keyOf(this.lifecycle.config.room), queue: this.#queue });
    this.#interceptFrames();
  }

  get lifecycle(): RoomLifecycle {
    return this.#parts.lifecycle;
  }

  get closing(): boolean {
    return !!this.#closing;
  }

  /** Called before a seat is reserved, perhaps by another process. `wants` is the room that the visitor would make. */
  admit(visitor: Visitor, wants: RoomConfig): JoinAnswer {
    const { lifecycle } = this;
    const { roster, stage, config } = lifecycle;
    const connecting = this.#connecting;
    this.#guard(() => {
      if (!wants.quick && !connecting.length && lifecycle.yieldsTo(visitor, wants)) this.#close();
    });
    if (this.#closing) return 'elsewhere';
    const refusal = lifecycle.refusalFor(visitor);
    if (!wants.quick) return refusal ?? 'welcome';
    const players = [...roster.players, ...connecting.filter(({ watch }) => !watch)];
    const others = new Set(players.map(({ ticket }) => ticket).filter((ticket) => ticket !== visitor.ticket));
    const open = stage === 'waiting' && (visitor.watch || others.size < config.terms.players);
    return open && !refusal ? 'welcome' : 'elsewhere';
  }

  override onJoin(client: Client, visitor: Visitor): void {
    // A room that is changing hands is not closed, so the page must try again.
    const refusal = this.#closing ? 'busy' : this.lifecycle.refusalFor(visitor);
    if (refusal) throw new Error(refusal);
    this.#everJoined = true;
    const connection = new SocketConnection(client);
    this.#guard((now) => {
      const participant = this.lifecycle.join(visitor, connection, now);
      this.#joined.set(client, { connection, participant });
    });
  }

  override onLeave(client: Client, onPurpose: boolean): void {
    const joined = this.#joined.get(client);
    this.#joined.delete(client);
    // A connection that a newer one has replaced no longer stands for its participant.
    if (!joined?.participant.uses(joined.connection)) return;
    this.#guard((now) => this.lifecycle.leave(joined.participant, now, onPurpose));
  }

  override onBeforeShutdown(): void {
    void this.handOver();
  }

  /** Stores the room as it stands, for whichever process its players come to next. */
  handOver(): Promise<void> {
    return this.#stop(async () => {
      const { lifecycle, journal } = this.#parts;
      const stored = lifecycle.end({ abandoned: false }).then(() => journal.end('release'));
      await withTimeout(LIMITS.handOver, stored);
    });
  }

  tick(): void {
    this.#guard((now) => {
      const { lifecycle } = this;
      lifecycle.tick(now, () => performance.now() - now < LIMITS.slice);
      if (lifecycle.hasExpired(now)) return this.#close({ abandoned: true });
      if (this.#isEmptyLobby(now)) return lifecycle.keepsOptions ? void this.handOver() : this.#close();
      const queue = this.#queue;
      if (queue !== this.metadata.queue)
        this.setMetadata({ queue }).catch((error) => logError('A room could not be listed', error));
    });
  }

  get #queue(): string | null {
    const { stage, config } = this.lifecycle;
    return config.quick && stage === 'waiting' ? queueOf(config) : null;
  }

  /** Those who have a reservation, and no WebSocket yet. */
  get #connecting(): Visitor[] {
    return Object.values(this.reservedSeats).map(([visitor]) => visitor);
  }

  #isEmptyLobby(now: number) {
    const { stage, roster } = this.lifecycle;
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
        this.lifecycle.receive(joined.participant, decodeFrame(frame), now);
    });
  }

  /** All that a room does passes here, so it does nothing once another process may be running it. */
  #guard(work: (now: number) => void) {
    if (this.#closing) return;
    const now = performance.now();
    const { journal, shared } = this.#parts;
    if (!journal.open || (shared && journal.hasLapsed(now)))
      return void this.#stop(async () =>
        log.warn({ room: this.roomId }, 'A room lost its lease, and was let go'),
      );
    try {
      work(now);
    } catch (error) {
      logError(`Room ${this.roomId} broke, and was closed`, error);
      this.#close();
    }
  }

  /** Ends the room for good, and frees its name. */
  #close({ abandoned = false } = {}) {
    void this.#stop(async () => {
      const { lifecycle, journal } = this.#parts;
      await withTimeout(
        LIMITS.handOver,
        lifecycle.end({ abandoned }).then(() => journal.end('remove')),
      );
      for (const { connection } of this.#joined.values()) connection.close('room-closed');
    });
  }

  /** Pages that `finish` gives no reason keep trying to rejoin. If it fails, the room stays in the database as it was. */
  #stop(finish: () => Promise<void>): Promise<void> {
    this.#closing ??= finish()
      .catch((error) => logError(`Room ${this.roomId} could not be stored as it closed`, error))
      .then(() => {
        this.#parts.journal.abandon();
        this.#parts.onClosed(this);
        // Colyseus would keep the room until every reservation had run out.
        for (const id of Object.keys(this.reservedSeats)) {
          clearTimeout(this.reservedSeatTimeouts[id]);
          delete this.reservedSeats[id];
        }
        this.disconnect(Protocol.WS_CLOSE_GOING_AWAY).catch((error) =>
          logError(`Room ${this.roomId} could not be closed`, error),
        );
      });
    return this.#closing;
  }
}
