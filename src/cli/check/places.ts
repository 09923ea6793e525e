import { visit, type JSONPath } from 'jsonc-parser';
import type { Path } from './fault.ts';

export interface Place {
  line: number;
  column: number;
}

const nameOf = (path: Path) => JSON.stringify(path.map(String));
/** The top of the file, each step on the way, and the path itself. */
const stepsTo = (path: Path) =>
  Array.from({ length: path.length + 1 }, (_, end) => nameOf(path.slice(0, end)));

/** Where each path's key or item begins in a JSON text. One that is not there has the place of what should hold it. */
export function placesOf(text: string, paths: Path[]): (Place | undefined)[] {
  const wanted = new Set(paths.flatMap(stepsTo));
  const found = new Map<string, Place>();
  const note = (path: Path, line: number, column: number) => {
    if (wanted.has(nameOf(path))) found.set(nameOf(path), { line: line + 1, column: column + 1 });
  };
  /** Tells whether the value is worth entering. */
  const onValue = (
    _offset: number,
    _length: number,
    line: number,
    column: number,
    pathOf: () => JSONPath,
  ) => {
    const path = pathOf();
    if (typeof path.at(-1) !== 'string') note(path, line, column);
    return wanted.has(nameOf(path));
  };
  visit(text, {
    onObjectBegin: onValue,
    onArrayBegin: onValue,
    // Without these two, the visit would never resume after a value that it has skipped.
    onObjectEnd() {},
    onArrayEnd() {},
    onLiteralValue: (_value, ...where) => void onValue(...where),
    onObjectProperty: (key, _offset, _length, line, column, pathOf) => note([...pathOf(), key], line, column),
  });
  return paths.map((path) => found.get(stepsTo(path).findLast((step) => found.has(step)) ?? ''));
}
