import { once } from 'node:events';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { log } from '../log.ts';
import { withTimeout } from '../timeout.ts';
import { LIMITS } from './limits.ts';

export interface RedisBackend {
  presence: RedisPresence;
  driver: RedisDriver;
  isDown(): boolean;
  close(): void;
}

/** Colyseus's driver shares a query that is under way, and would go on sharing one that had failed, for ever. */
class RecoveringDriver extends RedisDriver {
  override async query(...conditions: Parameters<RedisDriver['query']>): ReturnType<RedisDriver['query']> {
    try {
      return await super.query(...conditions);
    } catch (error) {
      this['_concurrentRoomCacheRequest'] = undefined;
      this['_roomCacheRequestByName'] = {};
      throw error;
    }
  }
}

/** Resolves once Redis has answered. If it goes away later, games play on and the client reconnects. */
export async function connectRedis(url: string): Promise<RedisBackend> {
  const { host } = new URL(url);
  const presence = new RedisPresence(url);
  const driver = new RecoveringDriver(url);
  // Colyseus neither waits for its connections nor listens for their errors.
  const connections = [driver['_client'], presence['pub'], presence['sub']];
  const close = () => connections.forEach((connection) => connection.disconnect());
  const isDown = () => connections.some(({ status }) => status !== 'ready');
  for (const connection of connections) {
    connection.on('error', () => {});
    // Colyseus repeats no command, so each must wait out an outage, or a lock or a listing would be left behind.
    connection.options.maxRetriesPerRequest = null;
  }
  try {
    await withTimeout(
      LIMITS.storage,
      Promise.all(connections.map((connection) => once(connection, 'ready'))),
    );
  } catch (cause) {
    close();
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot reach Redis at ${host}: ${message || code}`, { cause });
  }

  let lost = false;
  connections[0].on('reconnecting', () => {
    if (!lost) log.error({ host }, 'Lost Redis. Games play on, but nobody can join until it is back');
    lost = true;
  });
  for (const connection of connections) {
    connection.on('ready', () => {
      if (isDown()) return;
      if (lost) log.info({ host }, 'Redis is back');
      lost = false;
    });
  }
  return { presence, driver, isDown, close };
}
