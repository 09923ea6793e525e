import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import type { Rate } from './limits.ts';
import { Refusal } from '../../protocol/refusal.ts';

/** Holds each of many callers to one rate. Past `remembered` of them, it forgets the one longest unseen. */
export class Throttle {
  readonly #rate: Rate;
  readonly #remembered: number;
  readonly #callers = new Map<string, { left: number; seen: number }>();

  constructor(rate: Rate, remembered: number) {
    this.#rate = rate;
    this.#remembered = remembered;
  }

  spend(caller: string, cost = 1, now = performance.now()): void {
    const { most, seconds } = this.#rate;
    const last = this.#callers.get(caller) ?? { left: most, seen: now };
    const left = Math.min(most, last.left + ((now - last.seen) * most) / (seconds * 1000));
    this.#callers.delete(caller);
    this.#callers.set(caller, { left: left < cost ? left : left - cost, seen: now });
    if (this.#callers.size > this.#remembered) this.#callers.delete(this.#callers.keys().next().value!);
    if (left >= cost) return;
    const wait = Math.ceil(((cost - left) * seconds) / most);
    throw new Refusal('too-fast', `Too many requests. Try again in ${wait} s.`, {
      headers: { 'retry-after': `${wait}` },
    });
  }
}

/** One household has a whole /64 of IPv6 addresses, so that counts as one. */
function networkOf(address: string): string {
  if (isIP(address) !== 6) return address;
  if (address.includes('.')) return address.slice(address.lastIndexOf(':') + 1);
  const [head, tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}

/** Whom a request is counted against. Only the last forwarded address is the proxy's word; a caller wrote the rest. */
export function addressOf({ headers, socket }: IncomingMessage, trustProxy: boolean): string {
  const forwarded = trustProxy ? String(headers['x-forwarded-for']).split(',').at(-1)!.trim() : '';
  return networkOf((isIP(forwarded) ? forwarded : (socket.remoteAddress ?? '')).split('%')[0]);
}
