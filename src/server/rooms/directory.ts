import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker, type IRoomCache } from '@colyseus/core';
import { ROOM_TYPE } from '../../protocol/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { MATCHES } from '../catalog.ts';
import { logError } from '../log.ts';
import type { Storage } from '../storage/index.ts';
import { hash } from '../storage/secrets.ts';
import { withTimeout } from '../timeout.ts';
import { newRoom, type RoomConfig } from './checkpoint.ts';
import { ColyseusRoom, keyOf, queueOf, type JoinAnswer } from './colyseus-room.ts';
import type { ParsedJoinRequest } from './join-request.ts';
import { LIMITS } from './limits.ts';
import { LocalRooms } from './local-rooms.ts';
import { Locks } from './locks.ts';
import { quickMatchOptions, resolveOptions } from './options.ts';
import type { Visitor } from './participant.ts';
import type { RedisBackend } from './redis.ts';

/** What colyseus.js needs to open its WebSocket. */
export interface Reservation {
  room: Pick<IRoomCache, 'name' | 'roomId' | 'processId' | 'publicAddress'>;
  sessionId: string;
}

const POLL_MS = 200;

/** The room that a request would create. */
function configOf({ room, match, terms }: ParsedJoinRequest): RoomConfig {
  if (room !== null) return { room, match, quick: false, terms: resolveOptions(MATCHES[match], terms) };
  const name = `quick-${randomBytes(6).toString('hex')}`;
  return { room: name, match, quick: true, terms: quickMatchOptions(MATCHES[match], terms) };
}

/**
 * Finds the room for a join request on any process, or else opens it on this one. Colyseus's listings only say where
 * to look: it is the lease in the database that keeps a room from being opened twice.
 */
export class RoomDirectory {
  readonly #storage: Storage;
  readonly #redis: RedisBackend | null;
  readonly #rooms: LocalRooms;
  readonly #locks = new Locks(matchMaker.presence);
  #closed = false;

  constructor(storage: Storage, maxRooms: number, redis: RedisBackend | null) {
    this.#storage = storage;
    this.#redis = redis;
    this.#rooms = new LocalRooms({ storage, maxRooms, shared: !!redis });
  }

  /** Throws a `Refusal`. */
  async reserve(request: ParsedJoinRequest): Promise<Reservation> {
    const deadline = AbortSignal.timeout(LIMITS.takeover);
    const checkOpen = () => {
      if (deadline.aborted || this.#closed || this.#redis?.isDown()) throw new Refusal('busy');
    };
    checkOpen();
    const visitor = await this.#identify(request);
    const config = configOf(request);
    const lock = config.quick ? `quick/${queueOf(config)}` : `room/${keyOf(config.room)}`;
    for (; ; await sleep(POLL_MS)) {
      const reservation = await this.#locks.hold(lock, async () => {
        checkOpen();
        const listing = await this.#findRoom(visitor, config);
        return listing && this.#reserveSeat(listing, visitor);
      });
      if (reservation) return reservation;
    }
  }

  /** Whether a WebSocket's URL names a seat that is reserved on this process. */
  hasReservation(url: string): boolean {
    const [, roomId, query] = /\/([\w-]+)\?(.*)$/.exec(url) ?? [];
    const room = matchMaker.getLocalRoomById(roomId);
    const sessionId = new URLSearchParams(query).get('sessionId') ?? '';
    return room instanceof ColyseusRoom && room.hasReservedSeat(sessionId);
  }

  /** Resolves once every room is stored and free to be taken over. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#rooms.handOver();
    // If Redis is down, the listings stay there until another process finds that this one has gone.
    await withTimeout(LIMITS.lock, matchMaker.gracefullyShutdown()).catch(() => {});
  }

  /** Someone whose token is unknown, or cannot be looked up just now, plays without a rating. */
  async #identify({ token, match, ticket, name, watch, autostart }: ParsedJoinRequest): Promise<Visitor> {
    const guest = token
      ? await withTimeout(LIMITS.storage, this.#storage.guests.identify(token)).catch((error) => {
          if (error instanceof Refusal && error.reason === 'banned') throw error;
          logError('A guest could not be looked up', error);
        })
      : null;
    return {
      match,
      ticket: hash(ticket),
      watch,
      autostart,
      guest: guest?.id ?? null,
      name: name ?? guest?.name ?? null,
    };
  }

  /** Null while the room is changing hands. */
  async #findRoom(visitor: Visitor, config: RoomConfig): Promise<IRoomCache | null> {
    const isWanted = ({ metadata }: IRoomCache) =>
      config.quick ? metadata.queue === queueOf(config) : metadata.key === keyOf(config.room);
    const findRooms = async () => (await matchMaker.query({ name: ROOM_TYPE })).filter(isWanted);
    // Redis's driver shares a query that is under way, so the first answer may be older than the lock.
    await findRooms();
    const listings = await findRooms();
    for (const listing of listings) if (await this.#admits(listing, visitor, config)) return listing;

    const opened = await this.#rooms.open(newRoom(config, visitor.ticket));
    if (!opened) return null;
    // A process that is frozen cannot take back its listing.
    if (!config.quick) for (const stale of listings) await stale.remove();
    return (await this.#admits(opened, visitor, config)) ? opened : null;
  }

  async #reserveSeat(listing: IRoomCache, visitor: Visitor): Promise<Reservation> {
    const { sessionId } = await matchMaker.reserveSeatFor(listing, visitor);
    const { name, roomId, processId, publicAddress } = listing;
    return { room: { name, roomId, processId, publicAddress }, sessionId };
  }

  async #admits({ roomId, processId }: IRoomCache, visitor: Visitor, config: RoomConfig) {
    const { driver, presence } = matchMaker;
    // A process that was killed leaves its rooms listed, but no longer listens on its channel.
    if (processId !== matchMaker.processId && !(await presence.channels(`p:${processId}`)).length) {
      await driver.cleanup?.(processId);
      return false;
    }
    const answer: JoinAnswer = await matchMaker
      .remoteRoomCall(roomId, 'admit', [visitor, config])
      .catch(() => 'elsewhere');
    if (answer !== 'welcome' && answer !== 'elsewhere') throw new Refusal(answer);
    return answer === 'welcome';
  }
}
