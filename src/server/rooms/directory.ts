import { randomBytes } from 'node:crypto';
import { matchMaker, type IRoomCache } from '@colyseus/core';
import { ROOM_TYPE } from '../../protocol/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { MATCHES } from '../catalog.ts';
import { logError } from '../log.ts';
import type { Storage } from '../storage/index.ts';
import { withTimeout } from '../timeout.ts';
import { ColyseusRoom, type JoinAnswer, type RoomMetadata, type RoomServices } from './colyseus-room.ts';
import type { ParsedJoinRequest } from './join-request.ts';
import type { RoomConfig } from './lifecycle.ts';
import { LIMITS } from './limits.ts';
import { Locks } from './locks.ts';
import { quickMatchOptions, resolveOptions } from './options.ts';
import type { Visitor } from './participant.ts';

/** What colyseus.js needs to open its WebSocket. */
export interface Reservation {
  room: Pick<IRoomCache, 'name' | 'roomId' | 'processId' | 'publicAddress'>;
  sessionId: string;
}

const keyOf = (room: string) => room.normalize('NFKC').toLowerCase();

/** Finds the room for a join request on any process, or creates it on this one. It ticks this process's rooms. */
export class RoomDirectory {
  readonly #services: RoomServices;
  readonly #maxRooms: number;
  readonly #locks = new Locks(matchMaker.presence);
  readonly #timer: NodeJS.Timeout;
  #roomsBeingCreated = 0;

  constructor(storage: Storage, maxRooms: number) {
    const rooms = new Set<ColyseusRoom>();
    const services = { storage, rooms };
    this.#services = services;
    this.#maxRooms = maxRooms;
    // Colyseus constructs rooms itself, so a subclass is how they get their services.
    class RoomWithServices extends ColyseusRoom {
      protected readonly services = services;
    }
    matchMaker.defineRoomType(ROOM_TYPE, RoomWithServices).on('create', (room) => rooms.add(room));
    this.#timer = setInterval(() => rooms.forEach((room) => room.tick()), LIMITS.tick);
  }

  /** Throws a `Refusal`. */
  async reserve(request: ParsedJoinRequest): Promise<Reservation> {
    const { match } = request;
    const visitor = await this.#identify(request);
    const quick = request.room === null;
    const room = request.room ?? `quick-${randomBytes(6).toString('hex')}`;
    const terms = (quick ? quickMatchOptions : resolveOptions)(MATCHES[match], request.terms);
    const key = keyOf(room);
    const queue = quick ? `${match}/${terms.players}` : null;
    const isWanted = ({ metadata }: IRoomCache) => (quick ? metadata.queue === queue : metadata.key === key);
    const findRooms = async () => (await matchMaker.query({ name: ROOM_TYPE })).filter(isWanted);

    return this.#locks.hold(quick ? `quick/${queue}` : `room/${key}`, async () => {
      // Redis's driver shares a query that is under way, so the first answer may be older than the lock.
      await findRooms();
      for (const listing of await findRooms())
        if (await this.#admits(listing, visitor, quick)) return this.#reserveSeat(listing, visitor);
      return this.#reserveSeat(await this.#create({ room, match, quick, terms }, { key, queue }), visitor);
    });
  }

  /** Whether a WebSocket's URL names a seat that is reserved on this process. */
  hasReservation(url: string): boolean {
    const [, roomId, query] = /\/([\w-]+)\?(.*)$/.exec(url) ?? [];
    const room = matchMaker.getLocalRoomById(roomId);
    const sessionId = new URLSearchParams(query).get('sessionId') ?? '';
    return room instanceof ColyseusRoom && room.hasReservedSeat(sessionId);
  }

  /** Lists this process's rooms again, for a Redis that was restarted and may have forgotten them. */
  relist(): void {
    for (const room of this.#services.rooms)
      room.setMetadata({}).catch((error) => logError('A room could not be listed', error));
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await matchMaker.gracefullyShutdown();
  }

  /** Someone whose token is unknown, or cannot be looked up just now, plays without a rating. */
  async #identify({ token, match, ticket, name, watch, autostart }: ParsedJoinRequest): Promise<Visitor> {
    const guest = token
      ? await withTimeout(LIMITS.storage, this.#services.storage.guests.identify(token)).catch((error) =>
          logError('A guest could not be looked up', error),
        )
      : null;
    return { match, ticket, watch, autostart, guest: guest?.id ?? null, name: name ?? guest?.name ?? null };
  }

  async #admits({ roomId, processId }: IRoomCache, visitor: Visitor, quick: boolean) {
    const { driver, presence } = matchMaker;
    // A process that was killed leaves its rooms listed, but no longer listens on its channel.
    if (processId !== matchMaker.processId && !(await presence.channels(`p:${processId}`)).length) {
      await driver.cleanup?.(processId);
      return false;
    }
    let answer: JoinAnswer;
    try {
      answer = await matchMaker.remoteRoomCall(roomId, 'admit', [visitor, quick]);
    } catch {
      // Unless the room has just closed, its process is stuck, and a second room would split its players.
      if (!quick && (await driver.has(roomId))) throw new Refusal('server-full');
      return false;
    }
    if (answer !== 'welcome' && answer !== 'elsewhere') throw new Refusal(answer);
    return answer === 'welcome';
  }

  async #create(config: RoomConfig, metadata: RoomMetadata) {
    if (this.#services.rooms.size + this.#roomsBeingCreated >= this.#maxRooms)
      throw new Refusal('server-full');
    this.#roomsBeingCreated++;
    try {
      return await matchMaker.handleCreateRoom(ROOM_TYPE, { config, metadata });
    } finally {
      this.#roomsBeingCreated--;
    }
  }

  async #reserveSeat(listing: IRoomCache, visitor: Visitor): Promise<Reservation> {
    const { sessionId } = await matchMaker.reserveSeatFor(listing, visitor);
    const { name, roomId, processId, publicAddress } = listing;
    return { room: { name, roomId, processId, publicAddress }, sessionId };
  }
}
