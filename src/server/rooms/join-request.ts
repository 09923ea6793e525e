import * as v from 'valibot';
import { isRecord } from '../../engine/guards.ts';
import { PROTOCOL, type JoinRequest } from '../../protocol/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { MATCHES } from '../catalog.ts';
import { cleanName } from '../names.ts';
import { LIMITS } from './limits.ts';
import { optionsSchema, type RequestedOptions } from './options.ts';

/** Gives null for a name with nothing visible in it. */
export const playerNameSchema = v.pipe(
  v.string(),
  v.transform((text) => cleanName(text, LIMITS.nameLength) || null),
);
// Cutting a room's name short would put strangers together, so a long one is refused.
const roomName = v.pipe(
  v.string(),
  v.transform((text) => cleanName(text)),
  v.nonEmpty(),
  v.maxLength(LIMITS.roomNameLength),
);
const secret = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));

const requestSchema = v.object({
  rulesVersion: v.number(),
  match: v.picklist(Object.keys(MATCHES)),
  room: v.nullable(roomName),
  token: v.nullish(secret, null),
  ticket: secret,
  name: v.nullish(playerNameSchema, null),
  watch: v.optional(v.boolean(), false),
  autostart: v.optional(v.boolean(), false),
  terms: v.optional(v.unknown(), {}),
});

export type ParsedJoinRequest = Omit<JoinRequest, 'protocol' | 'terms'> & { terms: RequestedOptions };

/** This route was released with status 400 for this reason, where the other routes give 409. */
const updateNeeded = () => new Refusal('update-needed', undefined, { status: 400 });

/** Throws a `Refusal`. */
export function parseJoinRequest(body: unknown): ParsedJoinRequest {
  if (!isRecord(body) || typeof body.protocol !== 'number') throw new Refusal('bad-message');
  // This comes first, because another release may shape the rest in any way.
  if (body.protocol !== PROTOCOL) throw updateNeeded();
  const request = v.safeParse(requestSchema, body);
  if (!request.success)
    throw new Refusal(request.issues[0].path?.[0].key === 'room' ? 'bad-terms' : 'bad-message');
  const { rules, kind } = MATCHES[request.output.match];
  if (request.output.rulesVersion !== rules.version) throw updateNeeded();
  const options = v.safeParse(optionsSchema(kind), request.output.terms);
  if (!options.success) throw new Refusal('bad-terms');
  return { ...request.output, terms: options.output };
}
