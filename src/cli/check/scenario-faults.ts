import * as v from 'valibot';
import type { Reader, Rules } from '../../engine/contract.ts';
import { asDukesError, type DukesError } from '../../engine/error.ts';
import { keyword, missingOption } from '../../engine/fields.ts';
import { isRecord } from '../../engine/guards.ts';
import { openDocument } from '../../engine/read.ts';
import { scenarioSchema } from '../../engine/scenario.ts';
import { FAULT_FINDERS, GAMES, type Mode } from '../../games/headless.ts';
import { faultOf, type Path, type Search } from './fault.ts';
import { nearest } from './nearest.ts';
import { shapeFaults } from './shape-faults.ts';

type Content = Record<string, unknown>;

const MODES = Object.keys(GAMES);

/** Why the game would not start from this, if it would not. */
function refusalOf(mode: Mode, content: Content): DukesError | undefined {
  const { rules, reader }: { rules: Rules; reader: Reader } = GAMES[mode];
  try {
    openDocument({ kind: 'scenario', mode, content }, rules, reader);
    return undefined;
  } catch (error) {
    return asDukesError(error);
  }
}

/** Starts the game again and again, each time without the options that have been blamed. */
function* refusals(mode: Mode, content: Content, blamed: Set<string>): Generator<DukesError> {
  for (;;) {
    const rest = Object.entries(content).filter(([key]) => !blamed.has(key));
    const error = refusalOf(mode, Object.fromEntries(rest));
    const key = String(error?.facts.field ?? '').split('.')[0];
    if (!error || blamed.has(key)) return;
    yield error;
    blamed.add(key);
  }
}

/** The game that a scenario is for. A misspelt one is taken as meant, so that the rest can be checked. */
function* modeOf(content: Content, path: Path): Search<Mode | undefined> {
  const key = 'mode' in content ? 'mode' : Object.keys(content).find((each) => nearest(each, ['mode']));
  const mode = key && nearest(content[key], MODES);
  const place = [...path, 'mode'];
  if (key === 'mode') yield* shapeFaults(keyword(MODES), content.mode, place);
  else if (!mode) {
    const { message } = missingOption(place.join('.'));
    yield { path, message: `${message} It names the game: ${MODES.join(', ')}.` };
  }
  return mode as Mode | undefined;
}

/** Each fault of the scenario at this path of a file. */
export function* scenarioFaults(given: unknown, path: Path): Search {
  if (!isRecord(given)) {
    yield* shapeFaults(v.custom(isRecord, 'Object'), given, path);
    return;
  }
  const mode = yield* modeOf(given, path);
  if (!mode) return;
  const content = 'mode' in given ? { ...given, mode } : given;

  const blamed = new Set<string>();
  const search = shapeFaults(scenarioSchema(GAMES[mode].reader.schema), content, path);
  let step = search.next();
  for (; !step.done; step = search.next()) {
    blamed.add(String(step.value.path?.[path.length]));
    yield step.value;
  }

  const finder = FAULT_FINDERS[mode];
  let isSound = !blamed.size;
  for (const error of finder?.(step.value as Content) ?? []) {
    isSound = false;
    yield faultOf(error, path);
  }
  // The game has the last word. One with a finder has options that lean on each other, so none is taken away.
  for (const error of !finder || isSound ? refusals(mode, content, blamed) : []) {
    yield faultOf(error, path);
    if (finder) break;
  }
}
