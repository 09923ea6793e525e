import { DukesError } from '../../engine/error.ts';
import type { Routes } from '../../protocol/api.ts';
import { Refusal } from '../../protocol/refusal.ts';

/** Milliseconds to wait for a whole answer. A save may be long, and a score is played again first. */
const TIMEOUT_MS = 10_000;
const SLOW_TIMEOUT_MS = 150_000;
const SLOW_ROUTES: (keyof Routes)[] = ['POST /scores', 'POST /saves', 'GET /saves/:id'];

export type Answer<Route extends keyof Routes> = Routes[Route]['answer'];

export interface RequestOptions<Route extends keyof Routes> {
  body?: Routes[Route] extends { body: infer Body } ? Body : never;
  id?: string;
  query?: Record<string, string>;
}

export const isRefusal = (error: unknown, status: number): boolean =>
  error instanceof Refusal && error.status === status;

export const guestForgotten = (): DukesError =>
  new DukesError('guest-forgotten', 'The server no longer knows your guest.');

/** Rejects with a `Refusal`, or with `server-unreachable` if whatever answers is not the game's server. */
export async function request<Route extends keyof Routes>(
  http: string,
  route: Route,
  { body, id = '', query }: RequestOptions<Route> = {},
  token?: string,
): Promise<Answer<Route>> {
  const [method, path] = route.split(' ');
  const search = query ? `?${new URLSearchParams(query)}` : '';
  try {
    const response = await fetch(http + path.replace(':id', encodeURIComponent(id)) + search, {
      method,
      headers: {
        ...(body && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
      cache: 'no-store',
      credentials: 'omit',
      // A redirect could carry a token or a recovery code to another server.
      redirect: 'error',
      signal: AbortSignal.timeout(SLOW_ROUTES.includes(route) ? SLOW_TIMEOUT_MS : TIMEOUT_MS),
    });
    const answer = await response.json();
    if (response.ok && answer && typeof answer === 'object') return answer;
    if (typeof answer.reason === 'string') {
      const message = String(answer.message).slice(0, 200);
      const headers = { 'retry-after': response.headers.get('retry-after') ?? '' };
      throw new Refusal(answer.reason.slice(0, 40), message, { status: response.status, headers });
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
  }
  throw new DukesError('server-unreachable', `The server at ${http} cannot be reached.`, { server: http });
}
