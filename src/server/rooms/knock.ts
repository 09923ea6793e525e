import * as v from 'valibot';
import { isRecord } from '../../engine/guards.ts';
import { MATCHES, PROTOCOL, type Knock, type MatchKind } from '../../online/protocol.ts';
import { Refusal } from './faults.ts';
import { LIMITS } from './limits.ts';
import { MATCH_TABLE } from './matches.ts';
import type { Wishes } from './terms.ts';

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
const amount = v.nullish(v.pipe(v.number(), v.finite()));

const knockSchema = v.object({
  rulesVersion: v.number(),
  match: v.picklist(Object.keys(MATCHES) as MatchKind[]),
  room: v.nullable(room),
  token: v.nullish(secret, null),
  ticket: secret,
  name: v.nullish(nameSchema, null),
  watch: v.optional(v.boolean(), false),
  autostart: v.optional(v.boolean(), false),
  terms: v.optional(v.unknown(), {}),
});

const wishesSchema = v.object({
  players: amount,
  seats: amount,
  seed: v.nullish(v.pipe(v.string(), v.maxLength(LIMITS.seedLength))),
  difficulty: v.nullish(v.picklist(['easy', 'normal', 'hard', 'classic'])),
  rules: v.nullish(v.picklist(['original', 'siege'])),
  gridWidth: amount,
  gridHeight: amount,
  neutrals: amount,
  turnDuration: amount,
});

export type CheckedKnock = Omit<Knock, 'protocol' | 'terms'> & { terms: Wishes };

/** Throws a `Refusal`. */
export function readKnock(given: unknown): CheckedKnock {
  if (!isRecord(given) || typeof given.protocol !== 'number') throw new Refusal('bad-message');
  // Another release may shape the rest in any way.
  if (given.protocol !== PROTOCOL) throw new Refusal('update-needed');
  const knock = v.safeParse(knockSchema, given);
  if (!knock.success)
    throw new Refusal(knock.issues[0].path?.[0].key === 'room' ? 'bad-terms' : 'bad-message');
  const { match, rulesVersion, terms } = knock.output;
  if (rulesVersion !== MATCH_TABLE[match].rules.version) throw new Refusal('update-needed');
  const wishes = v.safeParse(wishesSchema, terms);
  if (!wishes.success) throw new Refusal('bad-terms');
  return { ...knock.output, terms: wishes.output };
}
