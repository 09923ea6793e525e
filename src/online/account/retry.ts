import { fromEvent, Observable } from 'rxjs';
import type { DukesError } from '../../engine/error.ts';
import { Refusal } from '../../protocol/refusal.ts';

const FIRST_DELAY_MS = 5_000;
const LONGEST_DELAY_MS = 300_000;
/** A longer `Retry-After` is taken for a mistake. */
export const LONGEST_WAIT_MS = 3_600_000;

/** Whether the same request may succeed later, with nothing done about it. */
export const isPassing = (error: DukesError): boolean =>
  error instanceof Refusal
    ? error.status >= 500 || [408, 429].includes(error.status)
    : ['server-unreachable', 'download-failed', 'storage-failed'].includes(error.code);

/** Milliseconds to wait after so many failures in a row. */
export const backoff = (failures: number): number =>
  Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** (failures - 1));

/** The milliseconds that the server has asked to be left alone for, or 0. */
export function retryAfter(error: DukesError): number {
  const header = (error instanceof Refusal && error.headers['retry-after']) || '0';
  const wait = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Math.min(LONGEST_WAIT_MS, Math.max(0, wait || 0));
}

/** Fires once: with false after the delay, or sooner with true if the network returns. */
export const delayOrOnline = (delay: number): Observable<boolean> =>
  new Observable((subscriber) => {
    const fire = (online: boolean): void => {
      subscriber.next(online);
      subscriber.complete();
    };
    // RxJS's `timer` would bring its schedulers into the main script.
    const timeout = setTimeout(fire, delay, false);
    subscriber.add(() => clearTimeout(timeout));
    return fromEvent(window, 'online').subscribe(() => fire(true));
  });
