// A story's progress as text: in the browser's storage, and in a file that the player keeps.
import * as v from 'valibot';
import { demandShape, demandVersion } from '../../engine/damage.ts';
import { DukesError } from '../../engine/error.ts';
import { asKeyword, list } from '../../engine/fields.ts';
import { isRecord } from '../../engine/guards.ts';
import type { GameFile } from '../../engine/read.ts';
import { parseFile } from '../../engine/text.ts';

const FORMAT = 'dukes-of-the-realm-progress';
const VERSION = 1;
/** Far more than a story has, since the chapters that an author has taken out are remembered too. */
const MAX_WINS = 10_000;

/** The best score of each chapter that has been won, by the chapter's key. */
export type Wins = ReadonlyMap<string, number>;

const recordSchema = v.object({
  story: v.string(),
  wins: list(v.strictTuple([v.string(), v.pipe(v.number(), v.finite())]), 0, MAX_WINS),
});

/** The order does not matter, and neither does a repeat, so tabs and files only ever add to each other. */
export function mergeWins(...all: Wins[]): Wins {
  const merged = new Map<string, number>();
  for (const [key, score] of all.flatMap((wins) => [...wins]))
    merged.set(key, Math.max(score, merged.get(key) ?? score));
  return merged;
}

export const writeWins = (story: string, wins: Wins): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, story, wins: [...wins] });

/** Throws an error that says what the file is instead. */
export function readWins(story: string, file: GameFile): Wins {
  const content = parseFile(file);
  if (!isRecord(content) || asKeyword(content.format) !== FORMAT)
    throw new DukesError('not-progress', 'This file is not the progress of a story.');
  demandVersion(content.version, VERSION, 'version');
  const record = demandShape(recordSchema, content);
  if (record.story === story) return new Map(record.wins);
  const facts = { story: record.story.slice(0, 80) };
  throw new DukesError('other-story', `This is the progress of another story, "${facts.story}".`, facts);
}
