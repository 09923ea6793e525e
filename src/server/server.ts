import { createServer, type IncomingMessage } from 'node:http';
import { matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { captureColyseusLog } from './colyseus-log.ts';
import type { ServerOptions } from './flags.ts';
import { createApi } from './http/index.ts';
import { listen } from './listen.ts';
import { allowList, isSameOrigin, loggingRefusals } from './origins.ts';
import { Admission } from './rooms/admission.ts';
import { RoomDirectory } from './rooms/directory.ts';
import { LIMITS } from './rooms/limits.ts';
import { connectRedis } from './rooms/redis.ts';
import { openSite } from './site/index.ts';
import { openStorage } from './storage/index.ts';

export interface RunningServer {
  url: string;
  createdDatabase: boolean;
  /** Disconnects everyone, and resolves once every room is stored for the next process. */
  stop(): Promise<void>;
}

/** Call it once in a process, because Colyseus's matchmaker is global. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { trustProxy } = options;
  await captureColyseusLog();
  const site = options.site ? await openSite(options) : null;
  const allowsOrigin = loggingRefusals(allowList(options.origins, options.host), options.origins);
  const admission = new Admission(allowsOrigin, trustProxy);
  const redis = options.redis ? await connectRedis(options.redis) : null;
  const storage = await openStorage(options.database, { maxBytes: options.maxDatabaseBytes });
  const api = createApi({ storage, allowsOrigin, trustProxy });

  /** The site's own page needs no CORS and is on no list, so it is served as a request without an origin is. */
  function exemptOwnPage(request: IncomingMessage) {
    if (site && isSameOrigin(request, options)) delete request.headers.origin;
  }

  const server = createServer((request, response) => {
    exemptOwnPage(request);
    if (site?.serves(request)) site.handle(request, response);
    else if (admission.isJoinRequest(request)) void admission.handle(request, response);
    else api.handle(request, response);
  });
  // Longer than a proxy keeps an idle connection, or a request could meet one that is just being closed.
  server.keepAliveTimeout = 75_000;
  const address = await listen(server, options.host, options.port, '--port');
  const transport = new WebSocketTransport({
    server,
    maxPayload: LIMITS.frameBytes,
    pingInterval: LIMITS.ping,
    pingMaxRetries: 2,
    verifyClient({ req }, decide) {
      exemptOwnPage(req);
      const refusal = admission.checkUpgrade(req);
      decide(!refusal, refusal ?? undefined);
    },
  });
  // The transport starts its pings at this event. If it existed before `listen`, it would log a busy port with a stack.
  server.emit('listening');

  // A lone process names no address, so pages connect to the one that they sent their join request to.
  const publicAddress = options.publicAddress ?? (redis ? address : undefined);
  await matchMaker.setup(redis?.presence, redis?.driver, publicAddress);
  const directory = new RoomDirectory(storage, options.maxRooms, redis);
  await matchMaker.accept();
  admission.open(directory);

  return {
    url: `ws://${address}`,
    createdDatabase: storage.isNewFile,
    async stop() {
      admission.close();
      transport.shutdown();
      await Promise.all([directory.close(), api.close()]);
      await storage.close();
      redis?.close();
    },
  };
}
