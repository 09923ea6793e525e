import { setImmediate as nextTask, setTimeout as sleep } from 'node:timers/promises';
import { log, logError } from '../log.ts';
import type { Storage } from '../storage/index.ts';
import type { RoomLease } from '../storage/rooms.ts';
import { RoomJournal } from './journal.ts';
import { LIMITS } from './limits.ts';

/** Stores the journals of all this process's rooms, one commit at a time, so that they share its cost. */
export class JournalWriter {
  readonly #storage: Storage;
  readonly #journals = new Set<RoomJournal>();
  #writing = false;
  #failing = false;

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  /** Whether the last write failed. */
  get failing(): boolean {
    return this.#failing;
  }

  /** `leasedAt` is when the lease was asked for. */
  open(lease: RoomLease, leasedAt: number): RoomJournal {
    const journal = new RoomJournal(lease, leasedAt, () => this.wake());
    this.#journals.add(journal);
    return journal;
  }

  /** Writes for as long as anything is due. */
  wake(): void {
    if (!this.#writing) void this.#writeAll();
  }

  /** Gives up on whatever has not been written. */
  close(): void {
    for (const journal of this.#journals) journal.abandon();
  }

  async #writeAll() {
    this.#writing = true;
    try {
      // The room that woke the writer may be in the middle of a change.
      await nextTask();
      for (;;) {
        const now = performance.now();
        for (const journal of this.#journals) if (!journal.open) this.#journals.delete(journal);
        const due = [...this.#journals].filter((journal) => journal.isDue(now));
        if (!due.length) return;
        await this.#write(due, now);
        const pause = this.#failing ? LIMITS.journal.retry : now + LIMITS.tick - performance.now();
        if (pause > 0) await sleep(pause);
      }
    } finally {
      this.#writing = false;
    }
  }

  async #write(journals: RoomJournal[], now: number) {
    const taken = journals.map((journal) => journal.takeWrite(now));
    const writes = taken.map(({ write }) => write);
    const held = await this.#storage.rooms.write(writes, LIMITS.journal.lease).then(
      (leases) => new Set(leases),
      (error) => {
        if (!this.#failing)
          logError('Rooms cannot be stored. No order is acknowledged until they can', error);
        return null;
      },
    );
    if (held && this.#failing) log.info('Rooms are being stored again');
    this.#failing = !held;
    for (const { write, finish } of taken)
      finish(!held ? 'failed' : held.has(write.lease) ? 'committed' : 'lost');
  }
}
