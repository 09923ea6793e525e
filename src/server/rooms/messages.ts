import * as v from 'valibot';
import { isRecord } from '../../engine/guards.ts';
import type { ClientMessages } from '../../protocol/messages.ts';
import type { RoomRefusalReason } from '../../protocol/refusal.ts';
import { Allowance } from './allowance.ts';
import { nameSchema } from './knock.ts';
import { LIMITS } from './limits.ts';

const number = v.pipe(v.number(), v.finite());
/** The rules check the rest of a command. */
const command = v.looseObject({ type: v.string(), seat: v.optional(number) });

const messageSchema = v.variant('type', [
  v.object({ type: v.picklist(['ready', 'watch']), body: v.boolean() }),
  v.object({ type: v.literal('name'), body: v.pipe(nameSchema, v.string()) }),
  v.object({ type: v.literal('order'), body: v.object({ id: number, command }) }),
  v.object({ type: v.literal('resync'), body: v.nullish(v.null(), null) }),
  v.object({ type: v.literal('ping'), body: number }),
]);

export type Message = {
  [Type in keyof ClientMessages]: { type: Type; body: ClientMessages[Type] };
}[keyof ClientMessages];

/** A message as it came. One that could not be decoded has no type. */
export interface Parcel {
  type?: string;
  body?: unknown;
  bytes: number;
}

/** The number by which a page awaits its verdict, if this is an order and has one. */
export const orderId = ({ type, body }: Parcel): number | null =>
  type === 'order' && isRecord(body) && v.is(number, body.id) ? body.id : null;

/** Checks the messages of one member. */
export class Inbox {
  readonly #orders = new Allowance(LIMITS.orders);
  readonly #resyncs = new Allowance(LIMITS.resyncs);
  readonly #others = new Allowance(LIMITS.otherMessages);

  open(parcel: Parcel, now: number): Message | RoomRefusalReason {
    if (parcel.bytes > LIMITS.messageBytes) return 'too-large';
    const { success, output } = v.safeParse(messageSchema, { type: parcel.type, body: parcel.body });
    if (!success) return 'bad-message';
    const { type } = output;
    const allowance = type === 'order' ? this.#orders : type === 'resync' ? this.#resyncs : this.#others;
    return allowance.spend(now) ? output : 'too-fast';
  }
}
