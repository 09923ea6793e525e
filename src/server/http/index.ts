import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Routes } from '../../protocol/api.ts';
import { Referee } from '../scores/referee.ts';
import type { Storage } from '../storage/index.ts';
import { Bodies } from './bodies.ts';
import { Call, type Services } from './call.ts';
import { LIMITS, type Limits } from './limits.ts';
import { addressOf, Throttle } from './rates.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { ROUTES } from './routes.ts';
import { nothing } from './shapes.ts';

export interface ApiOptions {
  storage: Storage;
  allowed(origin: string): boolean;
  /** Believes `X-Forwarded-For`. */
  trustProxy: boolean;
  limits?: Limits;
}

export interface Api {
  handle(request: IncomingMessage, response: ServerResponse): void;
  /** Refuses the replays that are waiting, and lets the other requests end. The storage stays open. */
  close(): Promise<void>;
}

/** How long a refused sender may go on sending. Cut off at once, a browser would never see the refusal. */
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

function send(response: ServerResponse, status: number, answer: object | null, headers = {}) {
  const text = answer ? JSON.stringify(answer) : '';
  response.writeHead(status, {
    ...(text && {
      'content-type': 'application/json; charset=utf-8',
      'content-length': Buffer.byteLength(text),
    }),
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
    vary: 'origin',
    ...headers,
  });
  response.end(text);
  const { req: request } = response;
  if (request.complete) return;
  const timer = setTimeout(() => request.complete || request.destroy(), LINGER_MS).unref();
  request.once('end', () => clearTimeout(timer)).resume();
}

function refuse(response: ServerResponse, error: unknown) {
  if (!(error instanceof Refusal)) console.error(`${response.req.method} ${response.req.url} failed:`, error);
  const { status, reason, message, headers } =
    error instanceof Refusal
      ? error
      : new Refusal('server-fault', 'The server failed. Its log has the cause.');
  if (response.headersSent) response.destroy();
  else send(response, status, { reason, message }, headers);
}

export function createApi({ storage, allowed, trustProxy, limits = LIMITS }: ApiOptions): Api {
  const rates = Object.fromEntries(
    Object.entries(limits.rates).map(([name, rate]) => [name, new Throttle(rate, limits.remembered)]),
  ) as Services['rates'];
  const services = { storage, limits, rates, referee: new Referee(limits), bodies: new Bodies(limits) };
  const running = new Set<Promise<void>>();

  async function answer(request: IncomingMessage, response: ServerResponse) {
    const { url = '', headers } = request;
    if (headers.origin !== undefined) {
      if (!allowed(headers.origin))
        throw new Refusal('bad-origin', 'This server does not serve this origin.');
      response.setHeader('access-control-allow-origin', headers.origin);
      response.setHeader('access-control-expose-headers', 'retry-after');
    }
    const address = addressOf(request, trustProxy);
    // A refused preflight would look to the page like a server that is down.
    if (request.method !== 'OPTIONS') rates.requestsByAddress.spend(address);
    if (url.length > limits.urlLength)
      throw new Refusal('too-large', `An address may have ${limits.urlLength} characters.`);

    const { path, id, methods } = findRoutes(url);
    if (!methods.length) throw new Refusal('not-found', 'There is nothing at this path.');
    const allow = methods.join(', ');
    const method = request.method === 'HEAD' ? 'GET' : request.method!;
    if (method === 'OPTIONS') {
      return send(response, 204, null, {
        'access-control-allow-methods': allow,
        'access-control-allow-headers': 'authorization, content-type',
        'access-control-max-age': 7200,
      });
    }
    if (!methods.includes(method))
      throw new Refusal('bad-method', `This path takes ${allow}.`, { headers: { allow } });

    const call = new Call(request, services, address, id);
    // The leaderboard reads its own query, and monitors add one to get past caches.
    if (path !== '/leaderboard' && path !== '/health') call.query(nothing);
    send(response, 200, await ROUTES[`${method} ${path}` as keyof Routes](call, services));
  }

  return {
    handle(request, response) {
      const answered: Promise<void> = answer(request, response)
        .catch((error) => refuse(response, error))
        .catch(() => void response.destroy())
        .finally(() => running.delete(answered));
      running.add(answered);
    },
    async close() {
      await services.referee.close();
      // A sender who dawdles is not waited for.
      await new Promise((resolve) => {
        const timer = setTimeout(resolve, LINGER_MS);
        void Promise.all(running).then(() => resolve(clearTimeout(timer)));
      });
    },
  };
}
