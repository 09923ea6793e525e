import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Routes } from '../../protocol/api.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { addressOf } from '../address.ts';
import { logError } from '../log.ts';
import { metrics } from '../metrics.ts';
import { RateLimiter } from '../rate-limiter.ts';
import { ReplayVerifier } from '../scores/replay-verifier.ts';
import type { Storage } from '../storage/index.ts';
import { withTimeout } from '../timeout.ts';
import { ApiRequest, type Services } from './api-request.ts';
import { BodyReader, discardBody } from './body-reader.ts';
import { startGuestExpiry } from './guest-expiry.ts';
import { LIMITS, type Limits } from '../api-limits.ts';
import { PipelineQueue } from './pipeline-queue.ts';
import { Reply } from './reply.ts';
import { ROUTES } from './routes.ts';
import { empty } from './schemas.ts';
import { SendBudget } from './send-budget.ts';

export interface ApiOptions {
  storage: Storage;
  allowsOrigin(origin: string): boolean;
  /** Takes the caller's address from `X-Forwarded-For`. */
  trustProxy: boolean;
  limits?: Limits;
}

export interface Api {
  handle(request: IncomingMessage, response: ServerResponse): void;
  /** Refuses the replays that are waiting, and lets the other requests end. The storage stays open. */
  close(): Promise<void>;
}

/** How long a request may go on once it has been refused, or the server is stopping. */
const LINGER_MS = 5000;

function findRoutes(url: string): { path: string; id: string; methods: string[] } {
  const given = url.replace(/\/?(\?.*)?$/, '');
  const id = /^\/saves\/([^/]+)$/.exec(given)?.[1] ?? '';
  const path = id ? '/saves/:id' : given;
  const methods = Object.keys(ROUTES)
    .map((route) => route.split(' '))
    .flatMap(([method, routed]) => (routed === path ? [method] : []));
  return { path, id, methods };
}

function refusalFor({ method, url = '' }: IncomingMessage, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  // The query is left out, since a caller may put anything there, even a token.
  logError(`${method} ${findRoutes(url).path} failed`, error);
  return new Refusal('server-fault', 'The server failed. Its log has the cause.');
}

export function createApi({ storage, allowsOrigin, trustProxy, limits = LIMITS }: ApiOptions): Api {
  const rates = Object.fromEntries(
    Object.entries(limits.rates).map(([name, rate]) => [name, new RateLimiter(rate, limits.trackedCallers)]),
  ) as Services['rates'];
  const services = {
    storage,
    limits,
    rates,
    verifier: new ReplayVerifier(limits),
    bodyReader: new BodyReader(limits),
  };
  const budget = new SendBudget(limits.sending);
  const pipelined = new PipelineQueue(limits.sending.pipelined);
  const stopGuestExpiry = startGuestExpiry(storage.guests);
  const running = new Set<Promise<void>>();

  async function answer(request: IncomingMessage, response: ServerResponse, reply: Reply) {
    const { url = '', headers } = request;
    if (headers.origin !== undefined) {
      if (!allowsOrigin(headers.origin))
        throw new Refusal('bad-origin', 'This server does not serve this origin.');
      response.setHeader('access-control-allow-origin', headers.origin);
      response.setHeader('access-control-expose-headers', 'retry-after');
    }
    const { address } = reply;
    // A refused preflight would look to the page like a server that is down.
    if (request.method !== 'OPTIONS') rates.requestsByAddress.take({ key: address });
    if (url.length > limits.urlLength)
      throw new Refusal('too-large', `An address may have ${limits.urlLength} characters.`);

    const { path, id, methods } = findRoutes(url);
    if (!methods.length) throw new Refusal('not-found', 'There is nothing at this path.');
    const allow = methods.join(', ');
    const method = request.method === 'HEAD' ? 'GET' : (request.method ?? '');
    if (method === 'OPTIONS') {
      return reply.send(204, null, {
        'access-control-allow-methods': allow,
        'access-control-allow-headers': 'authorization, content-type',
        'access-control-max-age': 7200,
      });
    }
    if (!methods.includes(method))
      throw new Refusal('bad-method', `This path takes ${allow}.`, { headers: { allow } });

    const apiRequest = new ApiRequest(request, reply, services, id);
    // The leaderboard reads its own query, and uptime monitors add one to /health to get past caches.
    if (path !== '/leaderboard' && path !== '/health') apiRequest.query(empty);
    return reply.send(200, await ROUTES[`${method} ${path}` as keyof Routes](apiRequest, services));
  }

  async function serve(request: IncomingMessage, response: ServerResponse) {
    if (!(await pipelined.waitForTurn(response))) return;
    const reply = new Reply(response, addressOf(request, trustProxy), budget, limits.sending);
    try {
      await answer(request, response, reply);
    } catch (error) {
      const { status, reason, message, headers } = refusalFor(request, error);
      metrics.refusals.inc({ reason });
      await reply.send(status, { reason, message }, headers);
    } finally {
      reply.release();
    }
    discardBody(request, LINGER_MS);
  }

  return {
    handle(request, response) {
      const answered: Promise<void> = serve(request, response)
        .catch(() => void response.destroy())
        .finally(() => running.delete(answered));
      running.add(answered);
    },
    async close() {
      running.add(stopGuestExpiry());
      await services.verifier.close();
      // A request that is still not done by then is cut off when the process ends.
      await withTimeout(LINGER_MS, Promise.all(running)).catch(() => {});
    },
  };
}
