import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import type { Limits } from '../api-limits.ts';
import { metrics } from '../metrics.ts';
import { tooMuchGoingOut, type Reservation, type SendBudget } from './send-budget.ts';

/** An answer is written in pieces, because the end of each is the only sign that the client is reading. */
const PIECE_BYTES = 64 * 1024;

/** The answer to one request, which is bounded in memory and in time. */
export class Reply {
  /** Whom the request is counted against. */
  readonly address: string;
  readonly #response: ServerResponse;
  readonly #budget: SendBudget;
  readonly #limits: Limits['sending'];
  readonly #closed = new AbortController();
  #reservation?: Reservation;

  constructor(response: ServerResponse, address: string, budget: SendBudget, limits: Limits['sending']) {
    this.#response = response;
    this.address = address;
    this.#budget = budget;
    this.#limits = limits;
    response.once('close', () => this.#closed.abort());
  }

  /** Waits until there is room for an answer of up to this size. Call it before loading a large one. */
  async reserve(guest: string, bytes: number): Promise<void> {
    const reservation = { bytes, address: this.address, guest };
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), this.#limits.waitSeconds * 1000);
    await this.#budget
      .reserve(reservation, AbortSignal.any([late.signal, this.#closed.signal]))
      .finally(() => clearTimeout(timer));
    this.#reservation = reservation;
  }

  /** Starts sending, or throws a `Refusal` if there is no room. It resolves once the answer is out or cut off. */
  send(status: number, answer: object | null, headers = {}): Promise<void> {
    const body = Buffer.from(answer ? JSON.stringify(answer) : '');
    if (!this.#reservation && body.length > this.#limits.smallBytes) {
      const reservation = { bytes: body.length, address: this.address };
      if (!this.#budget.tryReserve(reservation)) throw tooMuchGoingOut();
      this.#reservation = reservation;
    }
    this.#response.writeHead(status, {
      ...(answer && { 'content-type': 'application/json; charset=utf-8', 'content-length': body.length }),
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
      vary: 'origin',
      ...headers,
    });
    return this.#write(body);
  }

  /** Call it when the request's work has ended. A client that hangs up does not end a read from the database. */
  release(): void {
    if (this.#reservation) this.#budget.release(this.#reservation);
  }

  async #write(body: Buffer): Promise<void> {
    const response = this.#response;
    const { signal } = this.#closed;
    const { stallSeconds, leastBytesPerSecond } = this.#limits;
    const cutOff = () => {
      metrics.refusals.inc({ reason: 'too-slow' });
      // After an ordinary close, the system would go on holding what it has not sent.
      response.socket?.resetAndDestroy();
    };
    let stall = setTimeout(cutOff, stallSeconds * 1000);
    const deadline = setTimeout(cutOff, (stallSeconds + body.length / leastBytesPerSecond) * 1000);
    try {
      for (let start = 0; start < body.length; start += PIECE_BYTES) {
        if (!response.write(body.subarray(start, start + PIECE_BYTES)))
          await once(response, 'drain', { signal });
        clearTimeout(stall);
        stall = setTimeout(cutOff, stallSeconds * 1000);
      }
      await once(response.end(), 'finish', { signal });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      clearTimeout(stall);
      clearTimeout(deadline);
    }
  }
}
