import { matchMaker, type IRoomCache } from '@colyseus/core';
import { ROOM_TYPE } from '../../protocol/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { log, logError } from '../log.ts';
import { gaugeRooms, metrics } from '../metrics.ts';
import type { Storage } from '../storage/index.ts';
import { resume, type RoomCheckpoint } from './checkpoint.ts';
import { ColyseusRoom, keyOf, type RoomParts } from './colyseus-room.ts';
import { JournalWriter } from './journal-writer.ts';
import { RoomLifecycle } from './lifecycle.ts';
import { LIMITS } from './limits.ts';
import { Scheduler } from './scheduler.ts';
import { sweepRooms } from './sweep.ts';

export interface LocalRoomsOptions {
  storage: Storage;
  maxRooms: number;
  /** Whether other processes stand ready to take this one's rooms over. */
  shared: boolean;
}

/** The rooms that this process holds the leases of. It opens them, ticks them and hands them over. */
export class LocalRooms {
  readonly #options: LocalRoomsOptions;
  readonly #rooms = new Set<ColyseusRoom>();
  readonly #writer: JournalWriter;
  readonly #timers: NodeJS.Timeout[];
  #opening = 0;
  #relisting = false;

  constructor(options: LocalRoomsOptions) {
    this.#options = options;
    const writer = new JournalWriter(options.storage);
    this.#writer = writer;
    matchMaker.defineRoomType(ROOM_TYPE, ColyseusRoom).on('create', (room) => this.#rooms.add(room));
    const scheduler = new Scheduler();
    const tick = () => {
      scheduler.tick(this.#rooms);
      writer.wake();
    };
    // The first sweep waits too, so that pages can come back to a server that was down for long.
    const sweep = () =>
      sweepRooms(options.storage, writer).catch((error) => logError('Rooms could not be swept', error));
    this.#timers = [setInterval(tick, LIMITS.tick), setInterval(sweep, LIMITS.storedRoom)];
    if (options.shared) this.#timers.push(setInterval(() => this.#relist(), LIMITS.relist));
    gaugeRooms(() =>
      [...this.#rooms].map(({ lifecycle: { stage, roster } }) => ({
        stage,
        seats: roster.present.map(({ seat }) => seat),
      })),
    );
  }

  /** Takes up the stored room of this name, or opens this `fresh` one. Null while another process holds it. */
  async open(fresh: RoomCheckpoint): Promise<IRoomCache | null> {
    // A room that has just given up its name must not keep out the one that takes it.
    const open = [...this.#rooms].filter(({ closing }) => !closing).length;
    if (open + this.#opening >= this.#options.maxRooms) throw new Refusal('server-full');
    this.#opening++;
    try {
      return await this.#open(fresh);
    } finally {
      this.#opening--;
    }
  }

  async handOver(): Promise<void> {
    this.#timers.forEach(clearInterval);
    await Promise.all([...this.#rooms].map((room) => room.handOver()));
    this.#writer.close();
  }

  /** Redis may have been restarted or emptied. While it does not answer, no further commands pile up. */
  async #relist() {
    if (this.#relisting) return;
    this.#relisting = true;
    const listed = [...this.#rooms].map((room) => room.setMetadata({}));
    await Promise.all(listed).catch((error) => logError('Rooms could not be listed', error));
    this.#relisting = false;
  }

  async #open(fresh: RoomCheckpoint) {
    const { storage, shared } = this.#options;
    const leasedAt = performance.now();
    const lease = await storage.rooms.take(keyOf(fresh.config.room), LIMITS.journal.lease);
    if (!lease) return null;
    const stored = resume(lease.log);
    if (stored) {
      metrics.resumedRooms.inc();
      log.info({ match: stored.config.match, turn: stored.match?.state.turn }, 'A stored room was resumed');
    }
    const journal = this.#writer.open(lease, leasedAt);
    try {
      const lifecycle = new RoomLifecycle(stored ?? fresh, journal, storage, performance.now());
      const parts: RoomParts = { lifecycle, journal, shared, onClosed: (room) => this.#rooms.delete(room) };
      return await matchMaker.handleCreateRoom(ROOM_TYPE, parts);
    } catch (error) {
      journal.abandon();
      throw error;
    }
  }
}
