// Finds every value that does not fit a schema. Valibot alone names only an object's first unknown key, and
// gives nothing of what is sound, which the checks beyond the schema need.
import * as v from 'valibot';
import { asDukesError } from '../../engine/error.ts';
import { missingOption, readOptions } from '../../engine/fields.ts';
import { isRecord } from '../../engine/guards.ts';
import type { Fault, Path, Search } from './fault.ts';
import { didYouMean, nearest } from './nearest.ts';

type Schema = v.GenericSchema;
type Action = v.GenericValidation | v.GenericTransformation;
type Step = Schema | Action;

/** The parts of valibot's schemas that hold other schemas. */
interface Parts {
  pipe?: Step[];
  wrapped?: Schema;
  getter?: (given: unknown) => Schema;
  entries?: Record<string, Schema>;
  item?: Schema;
  key?: Schema | string;
  value?: Schema;
  options?: (Schema & Parts)[];
}

const MAX_KEY = 80;
const parse = (schema: Schema, given: unknown) => v.safeParse(schema, given, { abortEarly: true });

/** The fault of a value that does not fit, in the words that the game would refuse it with. */
function refusal(schema: Schema, given: unknown, path: Path, typed = given): Fault {
  const field = path.join('.');
  try {
    readOptions(v.object({ [field]: schema }), { [field]: given });
    return { path, message: `Option "${field}" is not valid.` };
  } catch (error) {
    const { message, facts } = asDukesError(error);
    const keywords = String(facts.expected ?? '')
      .split(', ')
      .filter((word) => /^[a-z-]+$/.test(word));
    return { path, message: message + didYouMean(nearest(typed, keywords)) };
  }
}

const unknownKey = (path: Path, key: string, help: string): Fault => ({
  path: [...path, key],
  message: `Unknown option "${[...path, key.slice(0, MAX_KEY)].join('.')}".${help}`,
});

function* actionFaults(action: Action, given: unknown, path: Path): Search<unknown> {
  const schema = v.pipe(v.any(), action);
  const result = parse(schema, given);
  if (result.success) return result.output;
  yield refusal(schema, given, path);
  return undefined;
}

function* pipeFaults(steps: Step[], given: unknown, path: Path): Search<unknown> {
  let value = given;
  for (const step of steps) {
    value = yield* step.kind === 'schema' ? shapeFaults(step, value, path) : actionFaults(step, value, path);
    if (value === undefined) break;
  }
  return value;
}

function* objectFaults(
  entries: Record<string, Schema>,
  given: Record<string, unknown>,
  path: Path,
): Search<unknown> {
  const keys = Object.keys(entries);
  const misspelt = new Set<string>();
  for (const key of Object.keys(given)) {
    if (Object.hasOwn(entries, key)) continue;
    const meant = nearest(key, keys);
    if (meant) misspelt.add(meant);
    yield unknownKey(path, key, didYouMean(meant) || ` The keys here are ${keys.join(', ')}.`);
  }
  const sound: Record<string, unknown> = {};
  for (const [key, schema] of Object.entries(entries)) {
    const place = [...path, key];
    if (Object.hasOwn(given, key)) sound[key] = yield* shapeFaults(schema, given[key], place);
    // A misspelt key is not missing as well, and its default is not what the author meant.
    else if (misspelt.has(key)) sound[key] = undefined;
    else {
      const absent = parse(schema, undefined);
      if (!absent.success) yield { path: place, message: missingOption(place.join('.')).message };
      else if (absent.output !== undefined) sound[key] = absent.output;
    }
  }
  return sound;
}

/** Yields each fault, and returns the value as it is read, with `undefined` in the place of each faulty part. */
export function* shapeFaults(schema: Schema & Parts, given: unknown, path: Path): Search<unknown> {
  const result = parse(schema, given);
  if (result.success) return result.output;

  const { pipe, wrapped, getter, entries, item, key, value, options } = schema;
  if (pipe) return yield* pipeFaults(pipe, given, path);
  if (wrapped) return yield* shapeFaults(wrapped, given, path);
  if (getter) return yield* shapeFaults(getter(given), given, path);
  if (entries && isRecord(given)) return yield* objectFaults(entries, given, path);
  if (item && Array.isArray(given)) {
    const sound: unknown[] = [];
    for (const [index, each] of given.entries()) sound.push(yield* shapeFaults(item, each, [...path, index]));
    return sound;
  }
  if (typeof key === 'object' && value && isRecord(given)) {
    for (const name of Object.keys(given)) {
      if (!parse(key, name).success) yield refusal(key, name, [...path, name], null);
      else yield* shapeFaults(value, given[name], [...path, name]);
    }
  } else if (typeof key === 'string' && options && isRecord(given)) {
    const chosen = options.find((option) => parse(option.entries![key], given[key]).success);
    if (chosen) return yield* shapeFaults(chosen, given, path);
    const place = [...path, key];
    const typo = Object.keys(given).find((name) => nearest(name, [key]));
    if (typo === undefined) yield { path, message: missingOption(place.join('.')).message };
    else if (given[key] === undefined) yield unknownKey(path, typo, didYouMean(key));
    else yield { ...refusal(schema, given, path, given[key]), path: place };
  } else yield refusal(schema, given, path);
  return undefined;
}
