import type { IncomingMessage } from 'node:http';
import type { GenericSchema, InferOutput } from 'valibot';
import type { Guest } from '../../protocol/api.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { RateLimiter } from '../rate-limiter.ts';
import type { ReplayVerifier } from '../scores/replay-verifier.ts';
import type { Storage } from '../storage/index.ts';
import type { BodyReader } from './body-reader.ts';
import type { Limits } from '../api-limits.ts';
import type { Reply } from './reply.ts';
import { parseFields } from './schemas.ts';

/** What all requests share. */
export interface Services {
  storage: Storage;
  verifier: ReplayVerifier;
  bodyReader: BodyReader;
  limits: Limits;
  rates: Record<keyof Limits['rates'], RateLimiter>;
}

const badToken = () =>
  new Refusal('bad-token', 'This needs the token of a guest of this server, in "Authorization: Bearer".', {
    headers: { 'www-authenticate': 'Bearer' },
  });

/** One request, as a route sees it. A route can read the token, body and query only through a check. */
export class ApiRequest {
  readonly #request: IncomingMessage;
  readonly #services: Services;
  readonly reply: Pick<Reply, 'reserve'>;
  readonly address: string;
  /** The `:id` in the route's path. */
  readonly id: string;

  constructor(request: IncomingMessage, reply: Reply, services: Services, id: string) {
    this.#request = request;
    this.#services = services;
    this.reply = reply;
    this.address = reply.address;
    this.id = id;
  }

  async optionalGuest(): Promise<Guest | null> {
    const token = /^Bearer +(\S{1,200})$/i.exec(this.#request.headers.authorization ?? '')?.[1];
    const guest = token ? await this.#services.storage.guests.identify(token) : null;
    if (guest) this.#services.rates.requestsByGuest.take({ key: guest.id });
    return guest;
  }

  async guest(): Promise<Guest> {
    const guest = await this.optionalGuest();
    if (!guest) throw badToken();
    return guest;
  }

  async body<T extends GenericSchema>(schema: T, { large = false } = {}): Promise<InferOutput<T>> {
    return parseFields(schema, await this.#services.bodyReader.read(this.#request, large));
  }

  query<T extends GenericSchema>(schema: T): InferOutput<T> {
    const pairs = [...new URLSearchParams(/\?.*/.exec(this.#request.url ?? '')?.[0])];
    const query = Object.fromEntries(pairs);
    if (Object.keys(query).length < pairs.length)
      throw new Refusal('bad-request', 'A parameter is repeated.');
    return parseFields(schema, query);
  }
}
