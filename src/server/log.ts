import { pino } from 'pino';

/** One JSON object a line, on standard error. Standard output is for what a command answers. */
export const log = pino(
  { timestamp: pino.stdTimeFunctions.isoTime },
  pino.destination({ dest: 2, sync: true }),
);

export function logError(what: string, error: unknown): void {
  log.error({ err: error }, what);
}
