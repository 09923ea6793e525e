import { once } from 'node:events';
import type { Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';

/** Resolves to `host:port`, as a URL has them. `flag` is the one that chose the port. */
export async function listen(server: Server, host: string, port: number, flag: string): Promise<string> {
  const shown = isIPv6(host) ? `[${host}]` : host;
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    const reasons: Record<string, string> = {
      EADDRINUSE: `the port is in use. Choose another with ${flag}`,
      EACCES: 'this user may not open that port',
      EADDRNOTAVAIL: 'that is not an address of this machine',
    };
    throw new Error(`Cannot listen on ${shown}:${port}: ${reasons[code] ?? message}.`, { cause });
  }
  return `${shown}:${(server.address() as AddressInfo).port}`;
}
