import * as v from 'valibot';
import { keyword, missingOption } from '../../engine/fields.ts';
import { isRecord } from '../../engine/guards.ts';
import { scenarioSchema } from '../../engine/scenario.ts';
import { FAULT_FINDERS, GAMES, type Mode } from '../../games/headless.ts';
import { faultOf, type Path, type Search } from './fault.ts';
import { nearest } from './nearest.ts';
import { refusalOf, refusals } from './refusals.ts';
import { shapeFaults } from './shape-faults.ts';

type Content = Record<string, unknown>;

const MODES = Object.keys(GAMES);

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

  const told: Path[] = [];
  const search = shapeFaults(scenarioSchema(GAMES[mode].reader.schema), content, path);
  let step = search.next();
  for (; !step.done; step = search.next()) {
    told.push(step.value.path!.slice(path.length));
    yield step.value;
  }

  const finder = FAULT_FINDERS[mode];
  let isSound = !told.length;
  for (const error of finder ? finder(step.value as Content) : refusals(mode, content, told)) {
    isSound = false;
    yield faultOf(error, path);
  }
  // The game has the last word, whatever its finder overlooks.
  const overlooked = finder && isSound && refusalOf(mode, content);
  if (overlooked) yield faultOf(overlooked, path);
}
