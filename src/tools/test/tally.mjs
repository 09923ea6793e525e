import { existsSync, readFileSync } from 'node:fs';

/**
 * What a run has found so far.
 * @typedef {object} Tally
 * @property {number} passed
 * @property {number} failed
 * @property {string[]} skips The reason for each test that was skipped.
 * @property {string[]} files The test files that were run.
 */

/** @type {() => Tally} */
export const emptyTally = () => ({ passed: 0, failed: 0, skips: [], files: [] });

/** @type {(file: string | undefined) => Tally} */
export function readTally(file) {
  const text = file && existsSync(file) ? readFileSync(file, 'utf8') : '';
  return { ...emptyTally(), ...JSON.parse(text || '{}') };
}

/** @type {(first: Tally, second: Tally) => Tally} */
export const addTallies = (first, second) => ({
  passed: first.passed + second.passed,
  failed: first.failed + second.failed,
  skips: [...first.skips, ...second.skips],
  files: [...first.files, ...second.files],
});

/**
 * The skipped tests by reason, then one line of counts.
 * @param {Tally} tally
 */
export function describeTally({ passed, failed, skips }) {
  const lines = [...new Set(skips)].map(
    (reason) => `${skips.filter((other) => other === reason).length} skipped: ${reason}`,
  );
  return [...lines, `${passed} passed, ${failed} failed`].join('\n');
}
