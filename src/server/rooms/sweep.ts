import type { Storage } from '../storage/index.ts';
import { resume } from './checkpoint.ts';
import type { JournalWriter } from './journal-writer.ts';
import { RoomLifecycle } from './lifecycle.ts';
import { LIMITS } from './limits.ts';

/** Ends the stored rooms that nobody has come back to. A game that was decided or given up gets its result first. */
export async function sweepRooms(storage: Storage, writer: JournalWriter): Promise<void> {
  // After a long outage, this process's own rooms look forgotten until it has written them again.
  while (!writer.failing) {
    const leasedAt = performance.now();
    const lease = await storage.rooms.takeForgotten(LIMITS.storedRoom, LIMITS.journal.lease);
    if (!lease) return;
    const journal = writer.open(lease, leasedAt);
    const stored = resume(lease.log);
    if (stored) await new RoomLifecycle(stored, journal, storage, performance.now()).end({ abandoned: true });
    await journal.end('remove');
  }
}
