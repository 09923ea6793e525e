import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { pino, type LevelWithSilent } from 'pino';

const destination = pino.destination({ dest: 2, sync: true });
// A closed terminal or a full disk must not end the games in play.
destination.on('error', () => {});

/** One JSON object a line, on standard error. Standard output is for what a command answers. */
export const log = pino(
  {
    level: (getEnvironmentData('logLevel') as LevelWithSilent | undefined) ?? 'info',
    timestamp: pino.stdTimeFunctions.isoTime,
    // Redis, MySQL and `new URL` attach what they were given to their errors, passwords and players' data included.
    redact: { paths: ['err.command', 'err.sql', 'err.input'], remove: true },
  },
  destination,
);

/** Also holds for the threads that start afterwards. */
export function setLogLevel(level: LevelWithSilent): void {
  log.level = level;
  setEnvironmentData('logLevel', level);
}

export function logError(what: string, error: unknown): void {
  log.error({ err: error }, what);
}
