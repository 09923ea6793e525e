import { once } from 'node:events';
import type { Server } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import type { Command } from './command.ts';
import { createDemoServer } from './demo-server.ts';

const HOST = '127.0.0.1';
const DEFAULT_PORT = 8000;
const SPARE_PORTS = 20;

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Error(`--port takes a whole number from 0 to 65535, not "${text}".`);
}

/** Listens on `port`, or on the first free one of the `spare` ports after it, and gives the address. */
export async function listen(server: Server, port: number, spare: number): Promise<string> {
  try {
    await once(server.listen(port, HOST), 'listening');
    return `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw cause;
    if (spare) return listen(server, port + 1, spare - 1);
    throw new Error(`Port ${port} is in use. Choose another with --port.`, { cause });
  }
}

export const serve: Command = {
  summary: 'serves the game to this computer (the default command)',
  options: { '--port <number>': `the port; by default ${DEFAULT_PORT}, or the next free one` },
  async run(args) {
    const { port } = parseArgs({ args, options: { port: { type: 'string', short: 'p' } } }).values;
    const root = dirname(createRequire(import.meta.url).resolve('dukes-of-the-realm/package.json'));
    const [first, spare] = port === undefined ? [DEFAULT_PORT, SPARE_PORTS] : [readPort(port), 0];
    const address = await listen(createDemoServer(root), first, spare);
    console.log(`Play Dukes of the Realm at ${address}\nCtrl+C stops the server.`);
  },
};
