import { resolve } from 'node:path';
import { describeFlags, readFlags } from '../cli/flags.ts';
import { readOrigin } from './origins.ts';
import { LIMITS } from './rooms/limits.ts';

export interface ServerOptions {
  port: number;
  host: string;
  database: string;
  redis: string | null;
  /** A host, with a port and a path if it needs them. */
  publicAddress: string | null;
  origins: string[] | null;
  trustProxy: boolean;
  maxRooms: number;
  maxDatabaseBytes: number;
}

const FLAGS = {
  port: { takes: 'number', effect: 'The port to listen on; 0 picks a free one. Default: 2567.' },
  host: { takes: 'host', effect: 'The address to listen on. Default: 127.0.0.1, this machine only.' },
  database: { takes: 'file or URL', effect: 'A SQLite file, or a mysql:// URL. Default: realm.db.' },
  redis: { takes: 'URL', effect: 'A redis:// URL, through which processes share rooms and matchmaking.' },
  'public-address': { takes: 'host[:port][/path]', effect: 'Where pages reach this very process.' },
  origins: {
    takes: 'list',
    effect: 'The sites that may use the server, with commas, or *. Default: localhost.',
  },
  'trust-proxy': { effect: "Takes each visitor's address from X-Forwarded-For." },
  'max-rooms': { takes: 'number', effect: `The most rooms on this process. Default: ${LIMITS.rooms}.` },
  'max-database-mb': {
    takes: 'number',
    effect: 'Past this size, the database takes no new guests or saves. Default: 10240.',
  },
  help: { effect: 'Prints this.' },
};

export function usage(): string {
  const rows = Object.entries(describeFlags(FLAGS)).map(([flag, effect]) => `  ${flag}\n      ${effect}`);
  return ['Usage: npm run server -- [options]', '', ...rows].join('\n');
}

function readOrigins(list: string): string[] {
  return list.split(',').map((typed) => {
    const origin = readOrigin(typed.trim());
    if (!origin) throw new Error(`--origins takes origins such as https://example.org, not "${typed}".`);
    return origin;
  });
}

function readPublicAddress(typed: string): string {
  const address = typed.replace(/^(ws|http)s?:\/\//i, '').replace(/\/+$/, '');
  if (/[?#@\s]|^\/|:\/\//.test(address) || !URL.canParse(`http://${address}`))
    throw new Error('--public-address takes a host, with a port and a path if it needs them.');
  return address;
}

/** Returns null for `--help`. Paths are relative to `folder`. No error quotes a value that could hold a password. */
export function readOptions(args: string[], folder: string): ServerOptions | null {
  const { flags, words } = readFlags(args, FLAGS);
  if (flags.has('help')) return null;
  if (words.length)
    throw new Error(
      'Each value follows its option, as in: npm run server -- --port 2567 --database realm.db',
    );

  const database = flags.text('database') ?? 'realm.db';
  const redis = flags.text('redis') ?? null;
  if (redis && !(/^rediss?:\/\//.test(redis) && URL.canParse(redis)))
    throw new Error('--redis takes a URL such as redis://127.0.0.1:6379.');
  const host = (flags.text('host') ?? '127.0.0.1').replace(/^\[(.*)\]$/, '$1');
  const address = flags.text('public-address');
  if (redis && !address && ['0.0.0.0', '::'].includes(host))
    throw new Error(
      `With --redis and --host ${host}, --public-address must say where pages reach this process.`,
    );
  const origins = flags.text('origins');
  return {
    port: flags.whole('port', 0, 65535) ?? 2567,
    host,
    database: database.includes('://') || database === ':memory:' ? database : resolve(folder, database),
    redis,
    publicAddress: address ? readPublicAddress(address) : null,
    origins: origins ? readOrigins(origins) : null,
    trustProxy: flags.has('trust-proxy'),
    maxRooms: flags.whole('max-rooms', 1, 100_000) ?? LIMITS.rooms,
    maxDatabaseBytes: (flags.whole('max-database-mb', 1, 100_000_000) ?? 10_240) * 1024 * 1024,
  };
}
