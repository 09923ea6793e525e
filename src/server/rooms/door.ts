import type { IncomingMessage, ServerResponse } from 'node:http';
import { ROOM_TYPE } from '../../protocol/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { addressOf, Throttle } from '../http/rates.ts';
import { isLoopback } from '../origins.ts';
import type { Directory } from './directory.ts';
import { report, within } from './faults.ts';
import { readKnock } from './knock.ts';
import { LIMITS } from './limits.ts';

/** The only one of Colyseus's matchmaking routes that is served. */
const KNOCK_PATH = `/matchmake/joinOrCreate/${ROOM_TYPE}`;

function readBody(request: IncomingMessage): Promise<unknown> {
  return new Promise<string>((resolve, reject) => {
    const chunks: Buffer[] = [];
    let bytes = 0;
    request.on('data', (chunk: Buffer) => {
      if ((bytes += chunk.length) > LIMITS.knockBytes) reject(new Refusal('too-large'));
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks).toString())).on('error', reject);
  }).then(JSON.parse);
}

/** How addresses get at rooms: knocks over HTTP, in place of Colyseus's own handler, and then WebSockets. */
export class Door {
  /** Null until the server is ready, and again once it is stopping. */
  directory: Directory | null = null;
  readonly #allowed: (origin: string) => boolean;
  readonly #trustProxy: boolean;
  readonly #knocks = new Throttle(LIMITS.knocks, LIMITS.addresses);
  readonly #lines = new Map<string, number>();

  constructor(allowed: (origin: string) => boolean, trustProxy: boolean) {
    this.#allowed = allowed;
    this.#trustProxy = trustProxy;
  }

  isKnock({ url = '' }: IncomingMessage): boolean {
    return url.split('?')[0] === KNOCK_PATH;
  }

  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { origin } = request.headers;
    response.setHeader('vary', 'origin').setHeader('cache-control', 'no-store');
    if (origin !== undefined && this.#allowed(origin)) {
      response.setHeader('access-control-allow-origin', origin);
      // colyseus.js always asks with credentials. The server sets no cookie and reads none.
      response.setHeader('access-control-allow-credentials', 'true');
      response.setHeader('access-control-allow-headers', 'authorization, content-type');
      response.setHeader('access-control-max-age', 7200);
    }
    const send = (status: number, body: object) =>
      void response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    try {
      if (!this.#isFromAllowed(request)) throw new Refusal('bad-origin');
      if (request.method === 'OPTIONS') response.writeHead(204).end();
      else send(200, await this.#knock(request));
    } catch (error) {
      if (!(error instanceof Refusal)) report('A knock failed', error);
      const { status, reason } = error instanceof Refusal ? error : new Refusal('server-full');
      send(status, { code: status, error: reason });
      // The rest of a refused body is read for a moment, or the sender would never see the refusal.
      if (!request.complete) setTimeout(() => request.complete || request.destroy(), LIMITS.ping).unref();
    }
  }

  /** Counts a WebSocket against its address until it closes. Returns the status to refuse it with, if any. */
  vetUpgrade(request: IncomingMessage): number | null {
    if (!this.#isFromAllowed(request)) return 403;
    const address = addressOf(request, this.#trustProxy);
    const open = this.#lines.get(address) ?? 0;
    if (open >= LIMITS.linesPerAddress * shareOf(address)) return 429;
    if (!this.directory?.expects(request.url ?? '')) return 404;
    this.#lines.set(address, open + 1);
    request.socket.once('close', () => {
      const left = this.#lines.get(address)! - 1;
      if (left) this.#lines.set(address, left);
      else this.#lines.delete(address);
    });
    return null;
  }

  #isFromAllowed({ headers: { origin } }: IncomingMessage) {
    return origin === undefined || this.#allowed(origin);
  }

  async #knock(request: IncomingMessage) {
    const address = addressOf(request, this.#trustProxy);
    try {
      this.#knocks.spend(address, 1 / shareOf(address));
    } catch {
      throw new Refusal('too-fast');
    }
    if (request.method !== 'POST') throw new Refusal('bad-message');
    const body = await within(LIMITS.handshake, readBody(request)).catch((error) => {
      throw error instanceof Refusal ? error : new Refusal('bad-message');
    });
    const knock = readKnock(body);
    if (!this.directory) throw new Refusal('server-full');
    return within(LIMITS.handshake, this.directory.reserve(knock));
  }
}

/** `addressOf` names IPv6's loopback by its network. */
const shareOf = (address: string) =>
  isLoopback(address) || address === '0:0:0:0' ? LIMITS.loopbackShare : 1;
