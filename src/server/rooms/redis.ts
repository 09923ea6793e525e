import { once } from 'node:events';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { withTimeout } from '../timeout.ts';
import { LIMITS } from './limits.ts';

export interface RedisBackend {
  presence: RedisPresence;
  driver: RedisDriver;
  /** Calls back each time that Redis is reachable again after an outage. */
  onReconnect(listener: () => void): void;
  close(): void;
}

/** Resolves once Redis has answered. If it goes away later, games play on and the client reconnects. */
export async function connectRedis(url: string): Promise<RedisBackend> {
  const { host } = new URL(url);
  const presence = new RedisPresence(url);
  const driver = new RedisDriver(url);
  // Colyseus neither waits for its connections nor listens for their errors.
  const connections = [driver['_client'], presence['pub'], presence['sub']];
  const close = () => connections.forEach((connection) => connection.disconnect());
  for (const connection of connections) connection.on('error', () => {});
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

  const listeners: (() => void)[] = [];
  let lost = false;
  connections[0].on('reconnecting', () => {
    if (!lost) console.error(`Lost Redis at ${host}. Games play on, but nobody can join until it is back.`);
    lost = true;
  });
  for (const connection of connections) {
    connection.on('ready', () => {
      if (connections.some(({ status }) => status !== 'ready')) return;
      if (lost) console.error(`Redis at ${host} is back.`);
      lost = false;
      for (const listener of listeners) listener();
    });
  }
  return { presence, driver, onReconnect: (listener) => listeners.push(listener), close };
}
