import * as v from 'valibot';
import { isRecord } from '../../engine/guards.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { BOARDS, RANKED_GAMES, SAVE_MODES } from '../catalog.ts';
import { dayOf } from '../storage/standings.ts';
import { LIMITS } from '../api-limits.ts';

// A schema's message is what it accepts, so that a refusal never quotes what was sent.

const oneOf = <const T extends readonly string[]>(words: T) =>
  v.picklist(words, `one of ${words.join(', ')}`);
const text = v.string('text');
const upTo = (max: number) => v.pipe(text, v.maxLength(max, `at most ${max} characters`));
/** Neither database returns these characters unchanged. The JSON text of a save never holds them. */
const storable = v.check(
  (given: string) => !given.includes('\0') && !/\p{Cs}/u.test(given),
  'text without null characters or lone surrogates',
);
const isDay = (day: string) => /^\d{4}-\d\d-\d\d$/.test(day) && dayOf(Date.parse(day) || 0) === day;

export const empty = v.strictObject({});
export const newGuest = v.strictObject({ name: v.nullish(upTo(LIMITS.nameLength), '') });
export const newName = v.strictObject({ name: upTo(LIMITS.nameLength) });
export const recovery = v.strictObject({ recoveryCode: upTo(100) });
export const newSeed = v.strictObject({
  board: oneOf(Object.keys(RANKED_GAMES).filter((board) => RANKED_GAMES[board].issuesSeeds)),
});
export const newScore = v.strictObject({ board: oneOf(Object.keys(RANKED_GAMES)), replay: text });

export const newSave = v.strictObject({
  mode: oneOf(SAVE_MODES),
  slot: v.pipe(upTo(LIMITS.slotLength), storable),
  text: v.pipe(text, v.nonEmpty('text that is not empty'), storable),
  base: v.nullable(upTo(100)),
});

export const boardQuery = v.strictObject({
  board: v.optional(oneOf(Object.keys(BOARDS))),
  day: v.optional(v.pipe(text, v.check(isDay, 'a date written as YYYY-MM-DD'))),
  limit: v.optional(
    v.pipe(
      text,
      v.check((given) => /^[1-9]\d*$/.test(given) && +given <= LIMITS.rows.max, `1 to ${LIMITS.rows.max}`),
      v.transform(Number),
    ),
  ),
});

/** Throws a refusal that names the first field at fault. */
export function parseFields<T extends v.GenericSchema>(schema: T, given: unknown): v.InferOutput<T> {
  if (!isRecord(given)) throw new Refusal('bad-request', 'The body must be a JSON object.');
  const result = v.safeParse(schema, given, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = `"${v.getDotPath(issue)?.slice(0, 40)}"`;
  if (issue.expected === 'never') throw new Refusal('bad-request', `${field} is not known here.`);
  const problem = issue.path?.at(-1)?.origin === 'key' ? 'is missing' : `must be ${issue.message}`;
  throw new Refusal('bad-request', `${field} ${problem}.`);
}
