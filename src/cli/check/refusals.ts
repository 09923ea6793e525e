import type { Reader, Rules } from '../../engine/contract.ts';
import { asDukesError, type DukesError } from '../../engine/error.ts';
import { isRecord } from '../../engine/guards.ts';
import { openDocument } from '../../engine/read.ts';
import { GAMES, type Mode } from '../../games/headless.ts';
import type { Path } from './fault.ts';

type Content = Record<string, unknown>;

/** Why the game would not start from this, if it would not. */
export function refusalOf(mode: Mode, content: Content): DukesError | undefined {
  const { rules, reader }: { rules: Rules; reader: Reader } = GAMES[mode];
  try {
    openDocument({ kind: 'scenario', mode, content }, rules, reader);
    return undefined;
  } catch (error) {
    return asDukesError(error);
  }
}

/** Takes away the last key that a path reaches, and tells whether there was one. A list goes whole. */
function remove(holder: unknown, [key, ...rest]: Path): boolean {
  if (!isRecord(holder) || key === undefined || !Object.hasOwn(holder, key)) return false;
  return remove(holder[key], rest) || delete holder[key];
}

const overlap = (a: Path, b: Path): boolean =>
  a.every((key, at) => at >= b.length || `${key}` === `${b[at]}`);

/** Starts the game again and again, each time without what it blamed. It keeps quiet about the faults `told`. */
export function* refusals(mode: Mode, content: Content, told: Path[]): Generator<DukesError> {
  const rest = structuredClone(content);
  const blamed = [...told];
  for (const path of told) remove(rest, path);
  for (;;) {
    const error = refusalOf(mode, rest);
    if (!error) return;
    const path = String(error.facts.field).split('.');
    const isEcho = blamed.some((other) => error.code === 'missing-option' || overlap(path, other));
    if (!isEcho) yield error;
    blamed.push(path);
    if (!remove(rest, path)) return;
  }
}
