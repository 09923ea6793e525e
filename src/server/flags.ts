import { isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import type { LevelWithSilent } from 'pino';
import { describeFlags, readFlags, variableOf } from '../cli/flags.ts';
import { listensEverywhere, readOrigin } from './origins.ts';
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
  site: boolean;
  metricsPort: number | null;
  logLevel: LevelWithSilent;
  /** The words of a command to run in place of the server, if there is one. */
  command: string[];
}

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

const FLAGS = {
  site: { effect: 'Also serves the game, and at / a page that plays on this server.' },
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
  'metrics-port': { takes: 'number', effect: 'Serves GET /metrics on this port, to this machine only.' },
  'log-level': { takes: 'level', effect: `One of ${LOG_LEVELS.join(', ')}. Default: info.` },
  version: { effect: 'Prints the version.' },
  help: { effect: 'Prints this.' },
};

export function usage(commands: Record<string, string>): string {
  const rows = (effects: Record<string, string>) =>
    Object.entries(effects).map(([typed, effect]) => `  ${typed}\n      ${effect}`);
  return [
    'Usage: dukes-of-the-realm-server [command] [options]',
    'In a clone: npm run server -- [command] [options]',
    '',
    'Without a command, it runs the server. These work on --database, also while a server runs:',
    ...rows(commands),
    '',
    'Options, which are also read from the environment: --max-rooms is DUKES_MAX_ROOMS. A flag wins.',
    ...rows(describeFlags(FLAGS)),
  ].join('\n');
}

/** Variables that look like options but are none. A misspelt one would silently leave its default. */
export function strayVariables(env: NodeJS.ProcessEnv): string[] {
  const known = Object.keys(FLAGS).map(variableOf);
  return Object.keys(env).filter((name) => name.startsWith('DUKES_') && !known.includes(name));
}

function readOrigins(list: string, source: string): string[] {
  return list.split(',').map((typed, index) => {
    const origin = readOrigin(typed.trim());
    if (origin) return origin;
    throw new Error(`${source} takes origins such as https://example.org, and item ${index + 1} is not one.`);
  });
}

function readPublicAddress(typed: string, source: string): string {
  const address = typed.replace(/^(ws|http)s?:\/\//i, '').replace(/\/+$/, '');
  if (/[?#@\s]|^\/|:\/\//.test(address) || !URL.canParse(`http://${address}`))
    throw new Error(`${source} takes a host, with a port and a path if it needs them.`);
  return address;
}

/** Paths are relative to `folder`. No error quotes a value that could hold a password. */
export function readOptions(
  args: string[],
  folder: string,
  env: NodeJS.ProcessEnv = {},
): ServerOptions | 'help' | 'version' {
  // These two are no settings, and a deployment may well have a DUKES_VERSION of its own.
  const asked = readFlags(args, FLAGS).flags;
  if (asked.has('help')) return 'help';
  if (asked.has('version')) return 'version';

  const { flags, words, sourceOf } = readFlags(args, FLAGS, env);
  const database = flags.text('database') ?? 'realm.db';
  const redis = flags.text('redis') ?? null;
  if (redis && !(/^rediss?:\/\//.test(redis) && URL.canParse(redis)))
    throw new Error(`${sourceOf('redis')} takes a URL such as redis://127.0.0.1:6379.`);
  const host = (flags.text('host') ?? '127.0.0.1').replace(/^\[(.*)\]$/, '$1');
  if (/[/@\s]/.test(host) || (host.includes(':') && !isIPv6(host)))
    throw new Error(`${sourceOf('host')} takes a name or an address, such as 0.0.0.0, and no port.`);
  const address = flags.text('public-address');
  if (redis && !address && listensEverywhere(host))
    throw new Error(
      `With ${sourceOf('redis')} and ${sourceOf('host')} ${host}, --public-address must say where pages reach this process.`,
    );
  const origins = flags.text('origins');
  return {
    port: flags.whole('port', 0, 65535) ?? 2567,
    host,
    database: database.includes('://') || database === ':memory:' ? database : resolve(folder, database),
    redis,
    publicAddress: address ? readPublicAddress(address, sourceOf('public-address')) : null,
    origins: origins ? readOrigins(origins, sourceOf('origins')) : null,
    trustProxy: flags.has('trust-proxy'),
    maxRooms: flags.whole('max-rooms', 1, 100_000) ?? LIMITS.rooms,
    maxDatabaseBytes: (flags.whole('max-database-mb', 1, 100_000_000) ?? 10_240) * 1024 * 1024,
    site: flags.has('site'),
    metricsPort: flags.whole('metrics-port', 0, 65535) ?? null,
    logLevel: flags.keyword('log-level', LOG_LEVELS) ?? 'info',
    command: words,
  };
}
