// A draft is a scenario just as its file has it, with no default filled in, so that saving it again loses nothing.
import { DukesError } from '../../../../engine/error.ts';
import { readOptions } from '../../../../engine/fields.ts';
import { isRecord } from '../../../../engine/guards.ts';
import { readDocument, type GameFile } from '../../../../engine/read.ts';
import { scenarioSchema, type ScenarioKeys } from '../../../../engine/scenario.ts';
import { optionsSchema, type ConquestOptions, type Setup } from '../../rules/options.ts';

export type Draft = Omit<ScenarioKeys, 'events'> & ConquestOptions;
export type DraftCastle = NonNullable<Draft['castles']>[number];
export type DraftEvent = NonNullable<Draft['events']>[number];

/** A draft with its defaults filled in, and its numbers still only the changes. */
export type Filled = Omit<Setup, 'numbers'> & Pick<Draft, 'numbers'>;

const schema = scenarioSchema(optionsSchema);

/** Stands in for the seed of a draft that has none, so that its picture keeps still. */
const PICTURE_SEED = 'editor';
/** The keys whose values a file may spell in any letter case. */
const KEYWORDS = ['mode', 'rules', 'dukes', 'door', 'type'];

/** Throws unless each value is one that the format takes. Unlike a scenario, a draft may have no castle yet. */
export function fill(draft: Draft): Filled {
  const isEmpty = Array.isArray(draft.castles) && !draft.castles.length;
  const given = { ...draft, seed: draft.seed ?? PICTURE_SEED, castles: isEmpty ? undefined : draft.castles };
  const filled = readOptions(schema, given) as Filled;
  return isEmpty ? { ...filled, castles: [] } : filled;
}

/** What was given, with its quoted numbers and its keywords as they were read. */
function respell(given: unknown, read: unknown, key = ''): unknown {
  if (Array.isArray(given)) return given.map((item, at) => respell(item, (read as unknown[])[at], key));
  if (isRecord(given) && isRecord(read))
    return Object.fromEntries(
      Object.entries(given).map(([name, value]) => [name, respell(value, read[name], name)]),
    );
  return typeof read === 'number' || KEYWORDS.includes(key) ? read : given;
}

/** Opens a scenario's file. One with a fault of layout, such as an overlap, opens too, to be mended. */
export function readDraft(file: GameFile): Draft {
  const { kind, mode, content } = readDocument(file);
  if (kind !== 'scenario')
    throw new DukesError('not-a-game', `This file is a ${kind}, not a scenario.`, {}, 'not-a-scenario');
  if (mode !== 'conquest') {
    const facts = { mode: mode.slice(0, 80), expected: 'conquest' };
    throw new DukesError('wrong-mode', `This file's "mode" is "${facts.mode}", not "conquest".`, facts);
  }
  return respell(content, fill(content)) as Draft;
}

/** The text of its file, with a line for each castle and each event. */
export function writeDraft(draft: Draft): string {
  const write = (value: unknown): string =>
    Array.isArray(value) && value.some(isRecord)
      ? `[\n${value.map((item) => `    ${JSON.stringify(item)}`).join(',\n')}\n  ]`
      : JSON.stringify(value);
  const lines = Object.entries(draft)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  ${JSON.stringify(key)}: ${write(value)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}

/** A copy with these changes. A key that is changed to `undefined` is left out. */
export const patch = <T extends object>(whole: T, changes: Partial<T>): T =>
  Object.fromEntries(
    Object.entries({ ...whole, ...changes }).filter(([, value]) => value !== undefined),
  ) as T;

/** As `patch`, for an object that a file leaves out when it is empty. */
export function patchOptional<T extends object>(whole: T | undefined, changes: Partial<T>): T | undefined {
  const changed = patch(whole ?? ({} as T), changes);
  return Object.keys(changed).length ? changed : undefined;
}
