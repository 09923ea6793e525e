import { Refusal } from '../../protocol/refusal.ts';
import { log } from '../log.ts';
import { metrics } from '../metrics.ts';
import { withTimeout } from '../timeout.ts';
import { databaseDown, describe } from './faults.ts';
import type { Storage } from './open.ts';
import { StorageThread } from './storage-thread.ts';
import type { Method } from './worker.ts';

export type { Storage };

/** No call takes longer. A write that is refused at this point may still be committed. */
const CALL_MS = 15_000;
const LOG_MS = 60_000;

const tooSlow = () => databaseDown(new Error(`No answer in ${CALL_MS} ms.`));

/** Trouble with the database fails many calls alike, so each kind is logged only once in a while. */
function faultLogger(): (error: unknown) => void {
  const loggedAt = new Map<string, number>();
  return (error) => {
    if (!(error instanceof Refusal) || !error.cause) return;
    const now = performance.now();
    if (now - (loggedAt.get(error.message) ?? -Infinity) < LOG_MS) return;
    loggedAt.set(error.message, now);
    log.error({ cause: describe(error) }, error.message);
  };
}

/**
 * Opens a SQLite file or a `mysql://` URL in a worker thread, so that no room waits for it. Arguments and answers
 * are copied between the threads. If the thread dies, its calls are refused, and the next call starts another.
 */
export async function openStorage(location: string, limits: { maxBytes?: number } = {}): Promise<Storage> {
  let thread = new StorageThread(location, limits);
  const { isNewFile, operations } = await thread.opened;
  const logFault = faultLogger();
  let closing: Promise<void> | undefined;

  async function call(operation: string, args: unknown[]) {
    if (closing) throw new Error('The storage is closed.');
    if (thread.hasEnded) thread = new StorageThread(location, limits);
    const stopTimer = metrics.databaseSeconds.startTimer({ operation });
    try {
      return await withTimeout(CALL_MS, thread.call(operation, args), tooSlow);
    } catch (error) {
      logFault(error);
      throw error;
    } finally {
      stopTimer();
    }
  }

  async function close() {
    await call('close', []).finally(() => thread.end());
  }

  const parts: Record<string, Record<string, Method>> = {};
  for (const operation of operations) {
    const [part, name] = operation.split('.');
    if (name) (parts[part] ??= {})[name] = (...args) => call(operation, args);
  }
  return {
    ...parts,
    isNewFile,
    check: () => call('check', []),
    close: () => (closing ??= close()),
  } as Storage;
}
