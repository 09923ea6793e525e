import { once } from 'node:events';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { within } from './faults.ts';
import { LIMITS } from './limits.ts';

export interface Sharing {
  presence: RedisPresence;
  driver: RedisDriver;
  close(): void;
}

/** Resolves once Redis has answered. If it goes away later, games play on and it is dialled again. */
export async function connectRedis(url: string, onReturn: () => void): Promise<Sharing> {
  const { host } = new URL(url);
  const presence = new RedisPresence(url);
  const driver = new RedisDriver(url);
  // Colyseus neither waits for its connections nor listens for their errors.
  const connections = [driver['_client'], presence['pub'], presence['sub']];
  const close = () => connections.forEach((connection) => connection.disconnect());
  for (const connection of connections) connection.on('error', () => {});
  try {
    await within(LIMITS.storage, Promise.all(connections.map((connection) => once(connection, 'ready'))));
  } catch (cause) {
    close();
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot reach Redis at ${host}: ${message || code}`, { cause });
  }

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
      onReturn();
    });
  }
  return { presence, driver, close };
}
