import { Refusal } from '../../protocol/refusal.ts';
import type { Limits } from '../api-limits.ts';

/** The memory that one answer holds until its client has read it. */
export interface Reservation {
  bytes: number;
  address: string;
  guest?: string;
}

type Caps = Limits['sending']['bytes'];

export const tooMuchGoingOut = (): Refusal =>
  new Refusal('busy', 'Too much is being downloaded at once.', { headers: { 'retry-after': '10' } });

/** Sums in all, for each address and for each guest, with a cap on each. */
class Totals {
  readonly #caps: Caps;
  readonly #sums = new Map<string, number>();

  constructor(caps: Caps) {
    this.#caps = caps;
  }

  /** What is left under the nearest cap. */
  room(owner: Reservation): number {
    return Math.min(...this.#capsOf(owner).map(([key, cap]) => cap - (this.#sums.get(key) ?? 0)));
  }

  add(owner: Reservation, amount: number): void {
    for (const [key] of this.#capsOf(owner)) {
      const sum = (this.#sums.get(key) ?? 0) + amount;
      if (sum) this.#sums.set(key, sum);
      else this.#sums.delete(key);
    }
  }

  #capsOf({ address, guest }: Reservation): [key: string, cap: number][] {
    const caps: [string, number][] = [
      ['all', this.#caps.all],
      [`address ${address}`, this.#caps.address],
    ];
    return guest ? [...caps, [`guest ${guest}`, this.#caps.guest]] : caps;
  }
}

/** Bounds the bytes that are on their way to clients, and the queue of answers that wait for room. */
export class SendBudget {
  readonly #bytes: Totals;
  readonly #places: Totals;
  /** The oldest first, each with the function that lets it go on. */
  readonly #waiting = new Map<Reservation, () => void>();

  constructor({ bytes, waiting }: Limits['sending']) {
    this.#bytes = new Totals(bytes);
    this.#places = new Totals(waiting);
  }

  /** An answer may take only half of what is left, so that large ones never shut out the usual small ones. */
  tryReserve(reservation: Reservation): boolean {
    if (reservation.bytes > this.#bytes.room(reservation) / 2) return false;
    this.#bytes.add(reservation, reservation.bytes);
    return true;
  }

  /** Waits for room. Refuses as `busy` if the queue is full, or once `signal` aborts. */
  async reserve(reservation: Reservation, signal: AbortSignal): Promise<void> {
    if (signal.aborted) throw tooMuchGoingOut();
    if (this.tryReserve(reservation)) return;
    if (!this.#places.room(reservation)) throw tooMuchGoingOut();
    this.#places.add(reservation, 1);
    await new Promise<void>((resolve, reject) => {
      this.#waiting.set(reservation, resolve);
      signal.addEventListener('abort', () => this.#waiting.delete(reservation) && reject(tooMuchGoingOut()));
    }).finally(() => this.#places.add(reservation, -1));
  }

  release(reservation: Reservation): void {
    this.#bytes.add(reservation, -reservation.bytes);
    for (const [next, resume] of this.#waiting) {
      if (!this.tryReserve(next)) continue;
      this.#waiting.delete(next);
      resume();
    }
  }
}
