// How trouble with the database is told. A visitor reads the message, and the log gets the cause.
import { Refusal } from '../../protocol/refusal.ts';

/** How long a statement waits for a lock that another program holds. */
export const LOCK_WAIT_MS = 10_000;

const RETRY = { headers: { 'retry-after': '5' } };
const because = (cause: unknown, refusal: Refusal) => Object.assign(refusal, { cause });

export const databaseDown = (cause: unknown): Refusal =>
  because(cause, new Refusal('database-down', 'The database does not answer.', RETRY));

export const databaseLocked = (cause: unknown): Refusal =>
  because(cause, new Refusal('busy', 'The database is locked by another program.', RETRY));

export const diskFull = (cause: unknown): Refusal =>
  because(cause, new Refusal('database-full', "The server's disk is full."));

export const capReached = (cause: unknown): Refusal =>
  because(cause, new Refusal('database-full', "The server's database has reached its size limit."));

/** What first went wrong, in the words of the driver. */
export function describe(error: unknown): string {
  const { message, code, cause } = error as NodeJS.ErrnoException;
  if (error instanceof Refusal && cause) return describe(cause);
  if (code === 'HANDSHAKE_SSL_ERROR') return `TLS failed: ${message}. Check ssl-mode and ssl-ca`;
  // When every address of a host has refused, Node gives only a code.
  return message || String(code);
}

/** A URL is shown without its user, password and options. */
export const withoutSecrets = (database: string): string =>
  database.replace(/\/\/.*@/, '//').replace(/(:\/\/.*)\?.*/, '$1');
