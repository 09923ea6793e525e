import type { PlayEntry } from '../../protocol/messages.ts';
import type { RoomLease, RoomWrite } from '../storage/rooms.ts';
import { EntryList } from './entry-list.ts';
import { LIMITS } from './limits.ts';

/** How a write ended. It is `lost` if another process has taken the room. */
export type WriteResult = 'committed' | 'failed' | 'lost';

/** What one room has yet to store, and who is waiting for that. `JournalWriter` takes it to the database. */
export class RoomJournal {
  readonly #lease: Pick<RoomLease, 'id' | 'lease'>;
  readonly #wakeWriter: () => void;
  readonly #entries = new EntryList();
  #checkpoint?: (now: number) => object;
  #checkpointDueAt = -Infinity;
  #position = 0;
  #waiting: (() => void)[] = [];
  /** When the lease was last renewed. It is the time of asking, so the lease lasts longer in the database than here. */
  #renewedAt: number;
  #last: RoomWrite['last'];
  #open = true;

  constructor({ id, lease }: RoomLease, leasedAt: number, wakeWriter: () => void) {
    this.#lease = { id, lease };
    this.#renewedAt = leasedAt;
    this.#wakeWriter = wakeWriter;
  }

  /** False once the room has been released, removed or lost. Nothing more is written then. */
  get open(): boolean {
    return this.#open;
  }

  /** Whether another process may have taken the room by now. */
  hasLapsed(now: number): boolean {
    return now - this.#renewedAt >= LIMITS.journal.lease;
  }

  /** Names where checkpoints come from. */
  follow(checkpoint: (now: number) => object): void {
    this.#checkpoint = checkpoint;
  }

  record(entry: PlayEntry): void {
    this.#entries.add(entry);
  }

  /** For a change that no turn or command tells of: the next write is a checkpoint. */
  requestCheckpoint(): void {
    this.#checkpointDueAt = -Infinity;
  }

  /** Calls back once all that has happened so far is in the database, which is never if the room is lost. */
  afterCommit(callback: () => void): void {
    this.#waiting.push(callback);
    this.#wakeWriter();
  }

  committed(): Promise<void> {
    return new Promise((resolve) => this.afterCommit(resolve));
  }

  /** Resolves once the room is free for another process to take up, or is gone from the database. */
  end(last: NonNullable<RoomWrite['last']>): Promise<void> {
    this.#last = last;
    this.requestCheckpoint();
    return this.committed();
  }

  /** Writes no more, so that the lease runs out. */
  abandon(): void {
    this.#open = false;
  }

  isDue(now: number): boolean {
    const stale = now >= Math.min(this.#checkpointDueAt, this.#renewedAt + LIMITS.journal.renewal);
    return stale || this.#waiting.length > 0;
  }

  /** The next write. `finish` must be told how it ended before another is taken. */
  takeWrite(now: number): { write: RoomWrite; finish(result: WriteResult): void } {
    const write = { ...this.#lease, line: this.#takeLine(now), last: this.#last };
    const waiting = this.#waiting.splice(0);
    const finish = (result: WriteResult) => {
      if (result === 'lost') return this.abandon();
      if (result === 'failed') {
        // The write may have happened all the same. A checkpoint is right either way.
        this.requestCheckpoint();
        this.#waiting = [...waiting, ...this.#waiting];
        return;
      }
      this.#renewedAt = now;
      if (write.last) this.#open = false;
      for (const callback of waiting) callback();
    };
    return { write, finish };
  }

  #takeLine(now: number): RoomWrite['line'] {
    const entries = this.#entries.take();
    if (now < this.#checkpointDueAt)
      return entries.length ? { position: ++this.#position, text: JSON.stringify(entries) } : undefined;
    this.#checkpointDueAt = now + LIMITS.journal.checkpoint;
    this.#position = 0;
    // A room that is being removed may have broken in the middle of a turn.
    if (this.#last === 'remove' || !this.#checkpoint) return undefined;
    return { position: 0, text: JSON.stringify(this.#checkpoint(now)) };
  }
}
