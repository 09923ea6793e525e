import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';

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

/** Whom a request is counted against. The proxy adds only the last forwarded address: a caller can forge the rest. */
export function addressOf({ headers, socket }: IncomingMessage, trustProxy: boolean): string {
  const forwarded = trustProxy ? String(headers['x-forwarded-for']).split(',').at(-1)!.trim() : '';
  return networkOf((isIP(forwarded) ? forwarded : (socket.remoteAddress ?? '')).split('%')[0]);
}
