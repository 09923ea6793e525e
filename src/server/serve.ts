import { networkInterfaces } from 'node:os';
import { strayVariables, type ServerOptions } from './flags.ts';
import { log, logError } from './log.ts';
import { serveMetrics } from './metrics-server.ts';
import { isLoopback, listensEverywhere } from './origins.ts';
import manifest from './package.json';
import type { RunningServer } from './server.ts';
import { onStopRequest } from './stop-requests.ts';
import { withoutSecrets } from './storage/faults.ts';
import { withTimeout } from './timeout.ts';

const SHUTDOWN_MS = 20_000;

function siteAddresses(host: string, url: string): string[] {
  if (!listensEverywhere(host)) return [`Play at ${url.replace('ws', 'http')}/`];
  const port = url.split(':').at(-1);
  const networks = Object.values(networkInterfaces())
    .flatMap((addresses = []) => addresses)
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return [
    `Play at http://127.0.0.1:${port}/`,
    // An invite link repeats the address that its page was opened at.
    ...networks.map(({ address }) => `With a friend on your network, both open http://${address}:${port}/`),
  ];
}

function crash(what: string, error: unknown): never {
  log.fatal({ err: error }, what);
  process.exit(1);
}

async function stop(server: RunningServer | null, cause: string): Promise<never> {
  log.info({ cause }, 'The server is stopping');
  if (server) await withTimeout(SHUTDOWN_MS, server.stop());
  log.info('The server has stopped');
  process.exit(0);
}

/** Runs the server as this process's whole job. Rejects if it cannot start. */
export async function serve(options: ServerOptions): Promise<void> {
  const { host, site, origins, metricsPort } = options;
  let server: RunningServer | null = null;
  onStopRequest((cause) =>
    stop(server, cause).catch((error) => crash('The server did not stop cleanly', error)),
  );
  process.on('uncaughtException', (error) => crash('The server crashed', error));
  // Colyseus does not catch its failed calls to Redis, and an outage there must not end the games in play.
  process.on('unhandledRejection', (error) => logError('A task failed', error));

  const metrics = metricsPort === null ? undefined : await serveMetrics(metricsPort);
  // Colyseus is slow to load, and a request to stop must be heard meanwhile.
  const { startServer } = await import('./server.ts');
  server = await startServer(options);

  const { url, createdDatabase } = server;
  if (createdDatabase) log.info(`Made a new, empty database at ${options.database}`);
  const variables = strayVariables(process.env);
  if (variables.length)
    log.info({ variables }, 'These variables are no options of the server, and are ignored');
  if (!origins && !site && !isLoopback(host))
    log.warn('Only pages on localhost may use the server. Name your site with --origins, or add --site.');
  log.info(
    { version: manifest.version, url, database: withoutSecrets(options.database), site, metrics },
    'The server has started',
  );
  const lines = [
    `The server is listening on ${url}`,
    ...(metrics ? [`Its metrics are at ${metrics}`] : []),
    ...(site ? siteAddresses(host, url) : []),
  ];
  console.log(lines.join('\n'));
}
