import { log, logError } from '../log.ts';
import type { Guests } from '../storage/guests.ts';

const BATCH = 100;
/** Between batches, so that players' writes get their turn. */
const PAUSE_MS = 1000;
const FIRST_SWEEP_MS = 60_000;
const SWEEP_EVERY_MS = 3_600_000;

/** Deletes expired guests from now on. Returns the function that stops it, which waits for a batch under way. */
export function startGuestExpiry(guests: Pick<Guests, 'expire'>): () => Promise<void> {
  let sweeping: Promise<void> | undefined;
  let stopped = false;
  const sweepIn = (milliseconds: number) => setTimeout(() => (sweeping = sweep()), milliseconds).unref();
  let timer = sweepIn(FIRST_SWEEP_MS);

  async function sweep() {
    const count = await guests.expire(BATCH).catch((error) => logError('Guests could not be expired', error));
    if (count) log.info({ count }, 'Guests that held nothing have expired');
    if (!stopped) timer = sweepIn(count === BATCH ? PAUSE_MS : SWEEP_EVERY_MS);
  }

  return async () => {
    stopped = true;
    clearTimeout(timer);
    await sweeping;
  };
}
