import * as v from 'valibot';
import { isRecord } from '../../engine/guards.ts';
import { PROTOCOL, type JoinRequest } from '../../protocol/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { MATCHES } from '../catalog.ts';
import { LIMITS } from './limits.ts';
import { optionsSchema, type RequestedOptions } from './options.ts';

/** Control characters, halves of a surrogate pair, and the marks that turn the text around them backwards. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;
const tidy = (text: string) => text.replace(/\s/g, ' ').replace(UNPRINTABLE, '').replace(/ +/g, ' ').trim();

export const nameSchema = v.pipe(
  v.string(),
  v.transform((text) => [...tidy(text)].slice(0, LIMITS.nameLength).join('').trim() || null),
);
// Cutting a room's name short would put strangers together, so a long one is refused.
const room = v.pipe(v.string(), v.transform(tidy), v.nonEmpty(), v.maxLength(LIMITS.roomNameLength));
const secret = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));

const knockSchema = v.object({
  rulesVersion: v.number(),
  match: v.picklist(Object.keys(MATCHES)),
  room: v.nullable(room),
  token: v.nullish(secret, null),
  ticket: secret,
  name: v.nullish(nameSchema, null),
  watch: v.optional(v.boolean(), false),
  autostart: v.optional(v.boolean(), false),
  terms: v.optional(v.unknown(), {}),
});

export type CheckedKnock = Omit<JoinRequest, 'protocol' | 'terms'> & { terms: RequestedOptions };

/** This route was released with status 400 for this reason, where the other routes give 409. */
const updateNeeded = () => new Refusal('update-needed', undefined, { status: 400 });

/** Throws a `Refusal`. */
export function readKnock(given: unknown): CheckedKnock {
  if (!isRecord(given) || typeof given.protocol !== 'number') throw new Refusal('bad-message');
  // Another release may shape the rest in any way.
  if (given.protocol !== PROTOCOL) throw updateNeeded();
  const knock = v.safeParse(knockSchema, given);
  if (!knock.success)
    throw new Refusal(knock.issues[0].path?.[0].key === 'room' ? 'bad-terms' : 'bad-message');
  const { match, rulesVersion, terms } = knock.output;
  if (rulesVersion !== MATCHES[match].rules.version) throw updateNeeded();
  const wishes = v.safeParse(optionsSchema(MATCHES[match].kind), terms);
  if (!wishes.success) throw new Refusal('bad-terms');
  return { ...knock.output, terms: wishes.output };
}
