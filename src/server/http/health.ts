import type { Routes } from '../../protocol/api.ts';
import { PROTOCOL } from '../../protocol/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { RULES_VERSIONS } from '../catalog.ts';
import { withTimeout } from '../timeout.ts';
import type { Services } from './api-request.ts';

export async function health({ storage, limits }: Services): Promise<Routes['GET /health']['answer']> {
  await withTimeout(limits.healthSeconds * 1000, storage.check()).catch(() => {
    throw new Refusal('database-down', 'The database does not answer.');
  });
  return { status: 'ok', protocol: PROTOCOL, rules: RULES_VERSIONS };
}
