import type { IncomingMessage } from 'node:http';
import type { GenericSchema, InferOutput } from 'valibot';
import type { Guest } from '../../protocol/api.ts';
import type { Referee } from '../scores/referee.ts';
import type { Storage } from '../storage/index.ts';
import type { Bodies } from './bodies.ts';
import type { Limits } from './limits.ts';
import type { Throttle } from './rates.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { demand } from './shapes.ts';

/** What all requests share. */
export interface Services {
  storage: Storage;
  referee: Referee;
  bodies: Bodies;
  limits: Limits;
  rates: Record<keyof Limits['rates'], Throttle>;
}

/** One request, as a route sees it. Nothing that the caller sent can be had without being checked. */
export class Call {
  readonly #request: IncomingMessage;
  readonly #services: Services;
  readonly address: string;
  /** The `:id` in the route's path. */
  readonly id: string;

  constructor(request: IncomingMessage, services: Services, address: string, id: string) {
    this.#request = request;
    this.#services = services;
    this.address = address;
    this.id = id;
  }

  async guestIfAny(): Promise<Guest | null> {
    const { storage, rates } = this.#services;
    const token = /^Bearer +(\S{1,200})$/i.exec(this.#request.headers.authorization ?? '')?.[1];
    const guest = token ? await storage.guests.identify(token) : null;
    if (guest) rates.requestsByGuest.spend(guest.id);
    return guest;
  }

  async guest(): Promise<Guest> {
    const guest = await this.guestIfAny();
    if (guest) return guest;
    const message = 'This needs the token of a guest of this server, in "Authorization: Bearer".';
    throw new Refusal('bad-token', message, { headers: { 'www-authenticate': 'Bearer' } });
  }

  async body<T extends GenericSchema>(shape: T, { large = false } = {}): Promise<InferOutput<T>> {
    return demand(shape, await this.#services.bodies.read(this.#request, large));
  }

  query<T extends GenericSchema>(shape: T): InferOutput<T> {
    const pairs = [...new URLSearchParams(/\?.*/.exec(this.#request.url!)?.[0])];
    const query = Object.fromEntries(pairs);
    if (Object.keys(query).length < pairs.length)
      throw new Refusal('bad-request', 'A parameter is repeated.');
    return demand(shape, query);
  }
}
