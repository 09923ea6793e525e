import { readOptions, usage } from './flags.ts';
import { logError } from './log.ts';
import { isLoopback } from './origins.ts';
import { withTimeout } from './timeout.ts';

const SHUTDOWN_MS = 20_000;

async function main() {
  // npm runs a script in the package's folder, and says in INIT_CWD where it was called.
  const folder = (process.env.npm_lifecycle_event === 'server' && process.env.INIT_CWD) || process.cwd();
  const options = readOptions(process.argv.slice(2), folder);
  if (!options) return console.log(usage());

  // Colyseus does not catch its failed calls to Redis, and an outage there must not end the games in play.
  process.on('unhandledRejection', (error) => logError('A task failed', error));
  const { startServer } = await import('./server.ts');
  const server = await startServer(options);
  let stopping: Promise<void> | undefined;
  // Ctrl+C comes twice: from the terminal, and passed on by npm.
  const stop = () => {
    stopping ??= withTimeout(SHUTDOWN_MS, server.stop()).then(() => process.exit(0), fail);
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);

  if (server.createdDatabase) console.log(`Made a new, empty database at ${options.database}`);
  console.log(`The server is listening on ${server.url}`);
  if (!options.origins && !isLoopback(options.host))
    console.log('Only pages on localhost may use it. Name your site with --origins.');
}

function fail(error: Error): never {
  console.error(error.message);
  process.exit(1);
}

main().catch(fail);
