import * as v from 'valibot';
import { isRecord } from '../../engine/guards.ts';
import type { ClientMessages } from '../../protocol/messages.ts';
import type { RoomRefusalReason } from '../../protocol/refusal.ts';
import { RateLimiter } from '../rate-limiter.ts';
import { playerNameSchema } from './join-request.ts';
import { LIMITS } from './limits.ts';

const number = v.pipe(v.number(), v.finite());
/** The rules check the rest of a command. */
const command = v.looseObject({ type: v.string(), seat: v.optional(number) });

const messageSchema = v.variant('type', [
  v.object({ type: v.picklist(['ready', 'watch']), body: v.boolean() }),
  v.object({ type: v.literal('name'), body: v.pipe(playerNameSchema, v.string()) }),
  v.object({ type: v.literal('order'), body: v.object({ id: number, command }) }),
  v.object({ type: v.literal('resync'), body: v.nullish(v.null(), null) }),
  v.object({ type: v.literal('ping'), body: number }),
]);

export type Message = {
  [Type in keyof ClientMessages]: { type: Type; body: ClientMessages[Type] };
}[keyof ClientMessages];

/** A message as it arrived. One that could not be decoded has no type. */
export interface RawMessage {
  type?: string;
  body?: unknown;
  bytes: number;
}

/** An order's id, so that even a refused order gets its verdict. Null for anything else. */
export const orderIdOf = ({ type, body }: RawMessage): number | null =>
  type === 'order' && isRecord(body) && v.is(number, body.id) ? body.id : null;

/** Checks the size, shape and rate of one participant's messages. */
export class Inbox {
  readonly #orders = new RateLimiter(LIMITS.orders);
  readonly #resyncs = new RateLimiter(LIMITS.resyncs);
  readonly #others = new RateLimiter(LIMITS.otherMessages);

  check(raw: RawMessage, now: number): Message | RoomRefusalReason {
    if (raw.bytes > LIMITS.messageBytes) return 'too-large';
    const { success, output } = v.safeParse(messageSchema, { type: raw.type, body: raw.body });
    if (!success) return 'bad-message';
    const { type } = output;
    const limiter = type === 'order' ? this.#orders : type === 'resync' ? this.#resyncs : this.#others;
    return limiter.tryTake({ now }) ? output : 'too-fast';
  }
}
