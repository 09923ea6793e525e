import type { IncomingMessage, ServerResponse } from 'node:http';
import { ROOM_TYPE } from '../../protocol/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { addressOf } from '../address.ts';
import { discardBody } from '../http/body-reader.ts';
import { logError } from '../log.ts';
import { metrics } from '../metrics.ts';
import { isLoopback } from '../origins.ts';
import { RateLimiter } from '../rate-limiter.ts';
import { withTimeout } from '../timeout.ts';
import type { Reservation, RoomDirectory } from './directory.ts';
import { parseJoinRequest } from './join-request.ts';
import { LIMITS } from './limits.ts';

/** The only one of Colyseus's matchmaking routes that is served. */
const JOIN_PATH = `/matchmake/joinOrCreate/${ROOM_TYPE}`;
/** What `addressOf` makes of `::1`. */
const IPV6_LOOPBACK_NETWORK = '0:0:0:0';

const limitMultiplier = (address: string) =>
  isLoopback(address) || address === IPV6_LOOPBACK_NETWORK ? LIMITS.loopbackMultiplier : 1;

async function readJson(request: IncomingMessage): Promise<unknown> {
  const text = await new Promise<string>((resolve, reject) => {
    const chunks: Buffer[] = [];
    let bytes = 0;
    request.on('data', (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > LIMITS.joinBytes) reject(new Refusal('too-large'));
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks).toString())).on('error', reject);
  });
  return JSON.parse(text);
}

function sendJson(response: ServerResponse, status: number, body: object) {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

/**
 * Checks the origin and the limits of whoever wants into a room: first the join request over HTTP, which it answers
 * in place of Colyseus's own handler, and then the WebSocket.
 */
export class Admission {
  readonly #allowsOrigin: (origin: string) => boolean;
  readonly #trustProxy: boolean;
  readonly #joinRate = new RateLimiter(LIMITS.joins, LIMITS.trackedAddresses);
  readonly #connectionsByAddress = new Map<string, number>();
  #directory: RoomDirectory | null = null;

  constructor(allowsOrigin: (origin: string) => boolean, trustProxy: boolean) {
    this.#allowsOrigin = allowsOrigin;
    this.#trustProxy = trustProxy;
  }

  /** Before this, and after `close`, everyone is refused. */
  open(directory: RoomDirectory): void {
    this.#directory = directory;
  }

  close(): void {
    this.#directory = null;
  }

  isJoinRequest({ url = '' }: IncomingMessage): boolean {
    return url.split('?')[0] === JOIN_PATH;
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { origin } = request.headers;
    response.setHeader('vary', 'origin').setHeader('cache-control', 'no-store');
    if (origin !== undefined && this.#allowsOrigin(origin)) {
      response.setHeader('access-control-allow-origin', origin);
      // colyseus.js always asks with credentials. The server sets no cookie and reads none.
      response.setHeader('access-control-allow-credentials', 'true');
      response.setHeader('access-control-allow-headers', 'authorization, content-type');
      response.setHeader('access-control-max-age', 7200);
    }
    try {
      if (!this.#hasAllowedOrigin(request)) throw new Refusal('bad-origin');
      if (request.method === 'OPTIONS') response.writeHead(204).end();
      else sendJson(response, 200, await this.#reserveSeat(request));
    } catch (error) {
      if (!(error instanceof Refusal)) logError('A join request failed', error);
      const { status, reason } = error instanceof Refusal ? error : new Refusal('busy');
      metrics.refusals.inc({ reason });
      sendJson(response, status, { code: status, error: reason });
      discardBody(request, LIMITS.ping);
    }
  }

  /** Returns the status to refuse a WebSocket with, or else counts it against its address until it closes. */
  checkUpgrade(request: IncomingMessage): number | null {
    if (!this.#hasAllowedOrigin(request)) return 403;
    const address = addressOf(request, this.#trustProxy);
    const open = this.#connectionsByAddress.get(address) ?? 0;
    if (open >= LIMITS.connectionsPerAddress * limitMultiplier(address)) return 429;
    if (!this.#directory?.hasReservation(request.url ?? '')) return 404;
    this.#countConnection(address, 1);
    request.socket.once('close', () => this.#countConnection(address, -1));
    return null;
  }

  #countConnection(address: string, change: 1 | -1) {
    const open = (this.#connectionsByAddress.get(address) ?? 0) + change;
    if (open) this.#connectionsByAddress.set(address, open);
    else this.#connectionsByAddress.delete(address);
  }

  #hasAllowedOrigin({ headers: { origin } }: IncomingMessage) {
    return origin === undefined || this.#allowsOrigin(origin);
  }

  async #reserveSeat(request: IncomingMessage): Promise<Reservation> {
    const address = addressOf(request, this.#trustProxy);
    this.#joinRate.take({ key: address, cost: 1 / limitMultiplier(address) });
    if (request.method !== 'POST') throw new Refusal('bad-message');
    const body = await withTimeout(LIMITS.handshake, readJson(request)).catch((error) => {
      throw error instanceof Refusal ? error : new Refusal('bad-message');
    });
    const join = parseJoinRequest(body);
    if (!this.#directory) throw new Refusal('busy');
    return withTimeout(LIMITS.handshake, this.#directory.reserve(join));
  }
}
