import { randomBytes } from 'node:crypto';
import { matchMaker, type IRoomCache } from '@colyseus/core';
import { ROOM_TYPE } from '../../protocol/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { MATCHES } from '../catalog.ts';
import type { Storage } from '../storage/index.ts';
import { report, within } from './faults.ts';
import type { Charter } from './gathering.ts';
import type { CheckedKnock } from './knock.ts';
import { LIMITS } from './limits.ts';
import { Locks } from './locks.ts';
import { quickMatchOptions, resolveOptions } from './options.ts';
import { RealmRoom, type Admission, type Grounds, type Sign } from './realm-room.ts';
import type { Visitor } from './roster.ts';

/** What colyseus.js needs to open its WebSocket. */
export interface Reservation {
  room: Pick<IRoomCache, 'name' | 'roomId' | 'processId' | 'publicAddress'>;
  sessionId: string;
}

const keyOf = (room: string) => room.normalize('NFKC').toLowerCase();

/** Finds the room for a knock on any process, or founds it on this one, whose rooms it keeps ticking. */
export class Directory {
  readonly #grounds: Grounds;
  readonly #maxRooms: number;
  readonly #locks = new Locks(matchMaker.presence);
  readonly #clock: NodeJS.Timeout;
  #founding = 0;

  constructor(storage: Storage, maxRooms: number) {
    const grounds = (this.#grounds = { storage, rooms: new Set<RealmRoom>() });
    this.#maxRooms = maxRooms;
    class Realm extends RealmRoom {
      protected readonly grounds = grounds;
    }
    matchMaker.defineRoomType(ROOM_TYPE, Realm).on('create', (room) => grounds.rooms.add(room));
    this.#clock = setInterval(() => grounds.rooms.forEach((room) => room.tick()), LIMITS.tick);
  }

  /** Throws a `Refusal`. */
  async reserve(knock: CheckedKnock): Promise<Reservation> {
    const { match } = knock;
    const visitor = await this.#identify(knock);
    const quick = knock.room === null;
    const room = knock.room ?? `quick-${randomBytes(6).toString('hex')}`;
    const terms = (quick ? quickMatchOptions : resolveOptions)(MATCHES[match], knock.terms);
    const sign = { key: keyOf(room), queue: quick ? `${match}/${terms.players}` : null };
    const fits = ({ metadata }: IRoomCache) =>
      quick ? metadata.queue === sign.queue : metadata.key === sign.key;
    const list = async () => (await matchMaker.query({ name: ROOM_TYPE })).filter(fits);

    return this.#locks.hold(quick ? `quick/${sign.queue}` : `room/${sign.key}`, async () => {
      // Redis's driver shares a query that is under way, whose answer may be older than the lock.
      await list();
      for (const listing of await list())
        if (await this.#admits(listing, visitor, quick)) return this.#seat(listing, visitor);
      return this.#seat(await this.#found({ room, match, quick, terms }, sign), visitor);
    });
  }

  /** Whether a WebSocket's address names a seat that is reserved on this process. */
  expects(url: string): boolean {
    const [, roomId, query] = /\/([\w-]+)\?(.*)$/.exec(url) ?? [];
    const room = matchMaker.getLocalRoomById(roomId);
    return (
      room instanceof RealmRoom && room.hasReservedSeat(new URLSearchParams(query).get('sessionId') ?? '')
    );
  }

  /** A Redis that was restarted may have forgotten this process's rooms. */
  relist(): void {
    for (const room of this.#grounds.rooms)
      room.setMetadata({}).catch((error) => report('A room could not be listed', error));
  }

  async close(): Promise<void> {
    clearInterval(this.#clock);
    await matchMaker.gracefullyShutdown();
  }

  /** Someone whose token is unknown, or cannot be looked up just now, plays without a rating. */
  async #identify({ token, match, ticket, name, watch, autostart }: CheckedKnock): Promise<Visitor> {
    const guest = token
      ? await within(LIMITS.storage, this.#grounds.storage.guests.identify(token)).catch((error) =>
          report('A guest could not be looked up', error),
        )
      : null;
    return { match, ticket, watch, autostart, guest: guest?.id ?? null, name: name ?? guest?.name ?? null };
  }

  async #admits({ roomId, processId }: IRoomCache, visitor: Visitor, seeking: boolean) {
    const { driver, presence } = matchMaker;
    // A process that was killed leaves its rooms listed, but no longer listens on its channel.
    if (processId !== matchMaker.processId && !(await presence.channels(`p:${processId}`)).length) {
      await driver.cleanup?.(processId);
      return false;
    }
    let answer: Admission;
    try {
      answer = await matchMaker.remoteRoomCall(roomId, 'admit', [visitor, seeking]);
    } catch {
      // Unless the room has just closed, its process is stuck, and a second room would split its players.
      if (!seeking && (await driver.has(roomId))) throw new Refusal('server-full');
      return false;
    }
    if (answer !== 'welcome' && answer !== 'elsewhere') throw new Refusal(answer);
    return answer === 'welcome';
  }

  async #found(charter: Charter, sign: Sign) {
    if (this.#grounds.rooms.size + this.#founding >= this.#maxRooms) throw new Refusal('server-full');
    this.#founding++;
    return matchMaker.handleCreateRoom(ROOM_TYPE, { charter, sign }).finally(() => this.#founding--);
  }

  async #seat(listing: IRoomCache, visitor: Visitor): Promise<Reservation> {
    const { sessionId } = await matchMaker.reserveSeatFor(listing, visitor);
    const { name, roomId, processId, publicAddress } = listing;
    return { room: { name, roomId, processId, publicAddress }, sessionId };
  }
}
