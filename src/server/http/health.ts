import type { Routes } from '../../protocol/api.ts';
import { PROTOCOL } from '../../protocol/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { RULES_VERSIONS } from '../catalog.ts';
import { logError } from '../log.ts';
import { withTimeout } from '../timeout.ts';
import type { Services } from './api-request.ts';

/** A database at its size limit is healthy, since games can still be played on it. */
export async function health({ storage, limits }: Services): Promise<Routes['GET /health']['answer']> {
  await withTimeout(limits.healthSeconds * 1000, storage.check()).catch((error) => {
    if (error instanceof Refusal && error.reason === 'database-full')
      throw new Refusal(error.reason, error.message, { status: 503 });
    // The storage logs its own refusals, but knows nothing of this shorter wait.
    if (!(error instanceof Refusal)) logError('The health check failed', error);
    throw new Refusal('database-down', 'The database does not answer, or takes no writes.');
  });
  return { status: 'ok', protocol: PROTOCOL, rules: RULES_VERSIONS };
}
