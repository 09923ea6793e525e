import { readOptions, usage } from './flags.ts';
import { isLoopback } from './origins.ts';
import { report, within } from './rooms/faults.ts';

const SHUTDOWN_MS = 20_000;

async function main() {
  // npm runs a script in the package's folder, and says in INIT_CWD where it was called.
  const folder = (process.env.npm_lifecycle_event === 'server' && process.env.INIT_CWD) || process.cwd();
  const options = readOptions(process.argv.slice(2), folder);
  if (!options) return console.log(usage());

  // Colyseus leaves promises to Redis unwatched, and an outage there must not end the games in play.
  process.on('unhandledRejection', (error) => report('A task failed', error));
  const { startServer } = await import('./server.ts');
  const server = await startServer(options);
  let stopping: Promise<void> | undefined;
  // Ctrl+C comes twice: from the terminal, and passed on by npm.
  const stop = () =>
    (stopping ??= within(SHUTDOWN_MS, server.stop())
      .then(() => process.exit(0))
      .catch(fail));
  process.on('SIGINT', stop).on('SIGTERM', stop);

  if (server.madeDatabase) console.log(`Made a new, empty database at ${options.database}`);
  console.log(`The server is listening on ${server.url}`);
  if (!options.origins && !isLoopback(options.host))
    console.log('Only pages on localhost may use it. Name your site with --origins.');
}

function fail(error: Error): never {
  console.error(error.message);
  process.exit(1);
}

main().catch(fail);
