import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Options } from './flags.ts';
import { createApi } from './http/index.ts';
import { allowList, loggingRefusals } from './origins.ts';
import { Directory } from './rooms/directory.ts';
import { Door } from './rooms/door.ts';
import { LIMITS } from './rooms/limits.ts';
import { connectRedis } from './rooms/redis.ts';
import { openStorage } from './storage/index.ts';

export interface Running {
  url: string;
  madeDatabase: boolean;
  /** Sends everyone away, and resolves once every finished game is stored. */
  stop(): Promise<void>;
}

const LISTEN_FAULTS: Record<string, string> = {
  EADDRINUSE: 'the port is in use. Choose another with --port',
  EACCES: 'this user may not open that port',
  EADDRNOTAVAIL: 'that is not an address of this machine',
};

async function listen(server: Server, { host, port }: Options): Promise<string> {
  const shown = isIPv6(host) ? `[${host}]` : host;
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot listen on ${shown}:${port}: ${LISTEN_FAULTS[code] ?? message}.`, { cause });
  }
  return `${shown}:${(server.address() as AddressInfo).port}`;
}

/** Colyseus's matchmaker is one to a process, so this is called once. */
export async function startServer(options: Options): Promise<Running> {
  const { trustProxy } = options;
  const allowed = loggingRefusals(allowList(options.origins, options.host), options.origins);
  const door = new Door(allowed, trustProxy);
  const redis = options.redis ? await connectRedis(options.redis, () => door.directory?.relist()) : null;
  const storage = await openStorage(options.database);
  const api = createApi({ storage, allowed, trustProxy });

  const server = createServer((request, response) =>
    door.isKnock(request) ? void door.answer(request, response) : api.handle(request, response),
  );
  // Longer than a proxy keeps an idle connection, or a request could meet one that is just being closed.
  server.keepAliveTimeout = 75_000;
  const address = await listen(server, options);
  const transport = new WebSocketTransport({
    server,
    maxPayload: LIMITS.frameBytes,
    pingInterval: LIMITS.ping,
    pingMaxRetries: 2,
    verifyClient({ req }, decide) {
      const refusal = door.vetUpgrade(req);
      decide(!refusal, refusal ?? undefined);
    },
  });
  // The transport starts its pings at this event. Made any earlier, it would log a busy port with a stack.
  server.emit('listening');

  // A process on its own names no address, and pages stay with the one that they knocked at.
  const publicAddress = options.publicAddress ?? (redis ? address : undefined);
  await matchMaker.setup(redis?.presence, redis?.driver, publicAddress);
  const directory = new Directory(storage, options.maxRooms);
  await matchMaker.accept();
  door.directory = directory;

  return {
    url: `ws://${address}`,
    madeDatabase: storage.isNewFile,
    async stop() {
      door.directory = null;
      transport.shutdown();
      await Promise.all([directory.close(), api.close()]);
      await storage.close();
      redis?.close();
    },
  };
}
