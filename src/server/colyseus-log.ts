import { format } from 'node:util';
import { log } from './log.ts';

const LEVELS = ['trace', 'debug', 'info', 'warn', 'error'] as const;

/** Sends to our log what Colyseus would print on the console. */
export async function captureColyseusLog(): Promise<void> {
  // The package offers `setLogger` only through its `Server` class, which would also take over the routes.
  const { setLogger } = await import(new URL('Logger.mjs', import.meta.resolve('@colyseus/core')).href);
  const writer =
    (level: (typeof LEVELS)[number]) =>
    (...parts: unknown[]) =>
      log[level]({ from: 'colyseus' }, format(...parts));
  setLogger(Object.fromEntries(LEVELS.map((level) => [level, writer(level)])));
}
