import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { countWork, MOST_WORK } from './work.js';

const { restoreGame } = await import('../../src/engine.ts');

/** The paths to every number, list and text. The log's own items are left to the rules' tests. */
const pathsIn = (value) =>
  Object.entries(value ?? {}).flatMap(([key, part]) => {
    const isObject = typeof part === 'object';
    const inner = isObject && key !== 'commands' && key !== 'replay' ? pathsIn(part) : [];
    const own = Array.isArray(part) || ['number', 'string'].includes(typeof part) ? [[]] : [];
    return [...own, ...inner].map((path) => [key, ...path]);
  });

/** A number becomes `size`, and a list or a text is repeated to that length, up to 20,000. */
function resized(value, size) {
  if (typeof value === 'number') return size;
  const length = value.length && Math.min(size, 20_000);
  const items = Array.from({ length }, (_, index) => value[index % value.length]);
  return typeof value === 'string' ? items.join('') : items;
}

/** Returns the game, or the error that refuses the file. */
function open(file) {
  try {
    return restoreGame(JSON.stringify(file));
  } catch (error) {
    assert.ok(
      error.name === 'DukesError' && (error.facts.field || /large|mode|game|replay/.test(error.code)),
      error,
    );
    return error;
  }
}

function play(game) {
  for (let turn = 0; turn < 3; turn++) {
    const order = game.suggest();
    if (order) game.dispatch(order);
    game.step(5);
    game.snapshot();
  }
}

/**
 * Edits a frozen sample in several places. An edit past a limit is tried again at that limit, and one that is
 * still refused is taken back, so that each run ends with a file of many extremes that does open.
 */
export function fuzzSizes(sample, numRuns) {
  const text = readFileSync(new URL(`samples/${sample}.json`, import.meta.url), 'utf8');
  const size = fc.constantFrom(0, 1, 2, 99, 5000, 1e6, 1e12, 2 ** 53 - 1);
  const edit = fc.tuple(fc.noBias(fc.constantFrom(...pathsIn(JSON.parse(text)))), size);
  const property = fc.property(fc.array(edit, { minLength: 8, maxLength: 8 }), (edits) => {
    const file = JSON.parse(text);
    const work = countWork(() => {
      for (const [path, wanted] of edits) {
        const holder = path.slice(0, -1).reduce((inner, key) => inner?.[key], file);
        const key = path.at(-1);
        const before = holder?.[key];
        if (before === undefined) continue;
        const refusalAt = (tried) => {
          holder[key] = resized(before, tried);
          return open(file).facts;
        };
        const refusal = refusalAt(wanted);
        if (refusal && (!refusal.limit || refusalAt(refusal.limit))) holder[key] = before;
      }
      play(open(file));
    });
    assert.ok(work > 0 && work < MOST_WORK, `${work}`);
  });
  fc.assert(property, { seed: 5, numRuns, endOnFailure: true });
}
