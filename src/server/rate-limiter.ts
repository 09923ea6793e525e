import { Refusal } from '../protocol/refusal.ts';

/** Allows `burst` at once, and refills that many evenly over `seconds`. */
export interface Rate {
  burst: number;
  seconds: number;
}

interface Use {
  /** Whom it is counted against, in a limiter that many callers share. */
  key?: string;
  cost?: number;
  now?: number;
}

/** A token bucket for each key. Past `maxKeys`, it forgets the key that was used longest ago. */
export class RateLimiter {
  readonly #rate: Rate;
  readonly #maxKeys: number;
  /** In order of last use. */
  readonly #buckets = new Map<string, { tokens: number; usedAt: number }>();

  constructor(rate: Rate, maxKeys = 1) {
    this.#rate = rate;
    this.#maxKeys = maxKeys;
  }

  /** Takes the tokens if there are enough. */
  tryTake(use: Use): boolean {
    return this.#take(use) === 0;
  }

  /** Takes the tokens, or throws a `Refusal` that says how long to wait. */
  take(use: Use): void {
    const missing = this.#take(use);
    if (!missing) return;
    const wait = Math.ceil((missing * this.#rate.seconds) / this.#rate.burst);
    throw new Refusal('too-fast', `Too many requests. Try again in ${wait} s.`, {
      headers: { 'retry-after': `${wait}` },
    });
  }

  /** Returns how many tokens are missing. If any are, none is taken. */
  #take({ key = '', cost = 1, now = performance.now() }: Use): number {
    const { burst, seconds } = this.#rate;
    const last = this.#buckets.get(key) ?? { tokens: burst, usedAt: now };
    const tokens = Math.min(burst, last.tokens + ((now - last.usedAt) * burst) / (seconds * 1000));
    this.#buckets.delete(key);
    this.#buckets.set(key, { tokens: tokens < cost ? tokens : tokens - cost, usedAt: now });
    if (this.#buckets.size > this.#maxKeys) {
      const [oldest] = this.#buckets.keys();
      this.#buckets.delete(oldest);
    }
    return Math.max(0, cost - tokens);
  }
}
