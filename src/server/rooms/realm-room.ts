import { ClientState, Protocol, Room, type Client } from '@colyseus/core';
import type { RoomRefusalReason } from '../../protocol/refusal.ts';
import type { Storage } from '../storage/index.ts';
import { report } from './faults.ts';
import { Gathering, type Charter } from './gathering.ts';
import { LIMITS } from './limits.ts';
import type { Person, Visitor } from './roster.ts';
import { decode, SocketLine } from './socket-line.ts';

/** What the rooms of one process share. */
export interface Grounds {
  storage: Storage;
  /** Those that the process's one clock ticks. */
  rooms: Set<RealmRoom>;
}

/** How other processes find a room: by its name, or by the quick match that it is open for. */
export interface Sign {
  key: string;
  queue: string | null;
}

/** `elsewhere` sends a visitor on to another room, which may have to be made. */
export type Admission = RoomRefusalReason | 'elsewhere' | 'welcome';

/** Ties a `Gathering` to Colyseus, and keeps its faults from every other room. */
export abstract class RealmRoom extends Room<object, Sign> {
  protected abstract readonly grounds: Grounds;
  override autoDispose = false;
  override patchRate = 0;
  readonly #callers = new Map<Client, { line: SocketLine; person: Person }>();
  #gathering!: Gathering;
  #sign!: Sign;
  #visited = false;
  #closed = false;
  readonly #foundedAt = performance.now();

  override async onCreate({ charter, sign }: { charter: Charter; sign: Sign }): Promise<void> {
    this.#gathering = new Gathering(charter, this.grounds.storage, performance.now());
    this.#sign = sign;
    this.setSeatReservationTime(LIMITS.handshake / 1000);
    await this.setMetadata({ ...sign });
    // Colyseus would hang up on a frame that it cannot read, or throw, and tells no handler a frame's size.
    const colyseusHears = this['_onMessage'].bind(this);
    this['_onMessage'] = (client, frame) => {
      const greets = frame[0] === Protocol.JOIN_ROOM && client.state === ClientState.JOINING;
      if (greets || frame[0] === Protocol.LEAVE_ROOM) colyseusHears(client, frame);
      else this.#hear(client, frame);
      // Colyseus hangs up only once it has told Redis, which may be down.
      if (frame[0] === Protocol.LEAVE_ROOM) client.leave(Protocol.WS_CLOSE_CONSENTED);
    };
  }

  /** Asked before a seat is reserved, perhaps by another process. `seeking` is for a quick match. */
  admit(visitor: Visitor, seeking: boolean): Admission {
    const { roster, stage, charter } = this.#gathering;
    const expected = this.#expected;
    const spent = stage === 'over' && !roster.present.length && !expected.length;
    if (spent && !roster.recognize(visitor)) this.#close(false);
    if (this.#closed) return 'elsewhere';
    if (!seeking) return this.#gathering.objectionTo(visitor) ?? 'welcome';
    const comers = [...roster.players, ...expected.filter(({ watch }) => !watch)];
    const others = new Set(comers.map(({ ticket }) => ticket).filter((ticket) => ticket !== visitor.ticket));
    const open = stage === 'waiting' && (visitor.watch || others.size < charter.terms.players);
    return open && !this.#gathering.objectionTo(visitor) ? 'welcome' : 'elsewhere';
  }

  override onJoin(client: Client, visitor: Visitor): void {
    const objection = this.#closed ? 'room-closed' : this.#gathering.objectionTo(visitor);
    if (objection) throw new Error(objection);
    this.#visited = true;
    const line = new SocketLine(client);
    this.#guard((now) =>
      this.#callers.set(client, { line, person: this.#gathering.enter(visitor, line, now) }),
    );
  }

  override onLeave(client: Client): void {
    const caller = this.#callers.get(client);
    this.#callers.delete(client);
    if (caller && caller.person.line === caller.line)
      this.#guard((now) => this.#gathering.leave(caller.person, now));
  }

  override onBeforeShutdown(): void {
    // No reason is given, so pages keep knocking until a server answers.
    this.#close(false, null);
  }

  tick(): void {
    this.#guard((now) => {
      const gathering = this.#gathering;
      gathering.tick(now);
      if (gathering.hasExpired(now) || this.#isForsaken(now)) return this.#close(true);
      const queue = gathering.stage === 'waiting' ? this.#sign.queue : null;
      if (queue !== this.metadata.queue)
        this.setMetadata({ queue }).catch((error) => report('A room could not be listed', error));
    });
  }

  /** Those who have been let in, and are still connecting. */
  get #expected(): Visitor[] {
    return Object.values(this.reservedSeats).map(([visitor]) => visitor);
  }

  /** An empty lobby frees its name at once, so that the next to come sets the terms. */
  #isForsaken(now: number) {
    const { stage, roster } = this.#gathering;
    if (stage !== 'waiting' || roster.people.length || this.#expected.length) return false;
    return this.#visited || now - this.#foundedAt > LIMITS.handshake;
  }

  #hear(client: Client, frame: Buffer) {
    const caller = this.#callers.get(client);
    this.#guard((now) => {
      if (caller?.line.accepts(frame, now)) this.#gathering.hear(caller.person, decode(frame), now);
    });
  }

  #guard(work: (now: number) => void) {
    try {
      if (!this.#closed) work(performance.now());
    } catch (error) {
      report(`Room ${this.roomId} broke, and was closed`, error);
      this.#close(false);
    }
  }

  #close(abandoned: boolean, reason: RoomRefusalReason | null = 'room-closed') {
    if (this.#closed) return;
    this.#closed = true;
    this.#gathering
      .end(abandoned)
      .then(() => {
        this.grounds.rooms.delete(this);
        if (reason) for (const { line } of this.#callers.values()) line.close(reason);
        // Colyseus would keep the room until every reservation had run out.
        for (const id of Object.keys(this.reservedSeats)) {
          clearTimeout(this.reservedSeatTimeouts[id]);
          delete this.reservedSeats[id];
        }
        return this.disconnect(Protocol.WS_CLOSE_GOING_AWAY);
      })
      .catch((error) => report(`Room ${this.roomId} could not be closed`, error));
  }
}
